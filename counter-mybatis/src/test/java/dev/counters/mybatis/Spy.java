package dev.counters.mybatis;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.ibatis.executor.Executor;
import org.apache.ibatis.mapping.BoundSql;
import org.apache.ibatis.mapping.MappedStatement;
import org.apache.ibatis.mapping.SqlCommandType;
import org.apache.ibatis.plugin.Interceptor;
import org.apache.ibatis.plugin.Intercepts;
import org.apache.ibatis.plugin.Invocation;
import org.apache.ibatis.plugin.Signature;
import org.apache.ibatis.session.ResultHandler;
import org.apache.ibatis.session.RowBounds;

/** A plugin that tells a listener of each statement once it has run. */
@Intercepts({
    @Signature(
            type = Executor.class,
            method = "update",
            args = {MappedStatement.class, Object.class}),
    @Signature(
            type = Executor.class,
            method = "query",
            args = {MappedStatement.class, Object.class, RowBounds.class, ResultHandler.class})
})
final class Spy implements Interceptor {
    private final Consumer<Seen> listener;

    record Seen(SqlCommandType type, String sql, List<Object> parameters, Thread thread) {
        boolean updatesLikes() {
            return type == SqlCommandType.UPDATE && sql.contains("like_cnt");
        }
    }

    Spy(Consumer<Seen> listener) {
        this.listener = listener;
    }

    @Override
    public Object intercept(Invocation invocation) throws Throwable {
        MappedStatement statement = (MappedStatement) invocation.getArgs()[0];
        Object parameter = invocation.getArgs()[1];
        BoundSql bound = statement.getBoundSql(parameter);
        List<Object> values = bound.getParameterMappings().stream()
                .map(mapping -> parameter instanceof Map<?, ?> named ? named.get(mapping.getProperty()) : parameter)
                .toList();
        Object result = invocation.proceed();
        listener.accept(new Seen(statement.getSqlCommandType(), bound.getSql(), values, Thread.currentThread()));
        return result;
    }
}
