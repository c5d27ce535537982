package dev.counters.mybatis;

import dev.counters.jdbc.spi.Statements;
import java.sql.CallableStatement;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.apache.ibatis.type.JdbcType;
import org.apache.ibatis.type.TypeHandler;
import org.jspecify.annotations.Nullable;

/**
 * One row of a result, as the driver gives it.
 *
 * @param columns its values
 */
record Row(@Nullable Object[] columns) {
    /** Binds and reads values as they are: the application's own type handlers would change their forms. */
    static final class Handler implements TypeHandler<Object> {
        @Override
        public void setParameter(PreparedStatement statement, int index, Object value, JdbcType type)
                throws SQLException {
            Statements.bind(statement, index, value);
        }

        @Override
        public Row getResult(ResultSet row, String firstColumn) throws SQLException {
            return getResult(row, 1);
        }

        @Override
        public Row getResult(ResultSet row, int firstColumn) throws SQLException {
            @Nullable Object[] columns = new Object[row.getMetaData().getColumnCount()];
            for (int column = 0; column < columns.length; column++) {
                columns[column] = row.getObject(column + 1);
            }
            return new Row(columns);
        }

        @Override
        public Row getResult(CallableStatement statement, int column) throws SQLException {
            throw new SQLException("No counter statement is a call");
        }
    }
}
