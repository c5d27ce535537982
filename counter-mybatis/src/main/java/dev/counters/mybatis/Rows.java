package dev.counters.mybatis;

import dev.counters.jdbc.spi.Statements;
import java.sql.CallableStatement;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.apache.ibatis.type.JdbcType;
import org.apache.ibatis.type.TypeHandler;
import org.jspecify.annotations.Nullable;

/**
 * A whole result set, as the driver gives it. MyBatis takes it for one row, and so does its work for a row only once.
 * It then asks once more for a next row, which the drivers of all four databases answer with no.
 *
 * @param values each row's values
 */
record Rows(List<@Nullable Object[]> values) {

    /** Binds and reads values as they are: the application's own type handlers would change their forms. */
    static final class Handler implements TypeHandler<Object> {

        @Override
        public void setParameter(PreparedStatement statement, int index, Object value, JdbcType type)
                throws SQLException {
            Statements.bind(statement, index, value);
        }

        @Override
        public Rows getResult(ResultSet first, String firstColumn) throws SQLException {
            return getResult(first, 1);
        }

        @Override
        public Rows getResult(ResultSet first, int firstColumn) throws SQLException {
            return new Rows(Statements.rowsFrom(first));
        }

        @Override
        public Rows getResult(CallableStatement statement, int column) throws SQLException {
            throw new SQLException("No counter statement is a call");
        }
    }
}
