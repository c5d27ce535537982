package dev.counters.spring.internal.transaction;

import dev.counters.CallerScope;
import dev.counters.mybatis.MyBatisCounterPort;
import dev.counters.port.JoinedPort;
import javax.sql.DataSource;
import org.apache.ibatis.session.ExecutorType;
import org.apache.ibatis.session.SqlSession;
import org.apache.ibatis.session.SqlSessionFactory;
import org.jspecify.annotations.Nullable;
import org.mybatis.spring.SqlSessionHolder;
import org.mybatis.spring.SqlSessionTemplate;
import org.mybatis.spring.SqlSessionUtils;
import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.transaction.IllegalTransactionStateException;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Joins through the session that mybatis-spring shares among the mappers of a transaction. */
final class SqlSessions {

    private final MyBatisCounterPort port;
    private final SqlSessionFactory factory;

    /** A transaction's session cannot change its executor, so one that we open must have the one that mappers expect. */
    private final ExecutorType mappersExecutor;

    private SqlSessions(MyBatisCounterPort port, ListableBeanFactory beans) {
        this.port = port;
        this.factory = port.sqlSessionFactory();
        SqlSessionTemplate template =
                beans.getBeanProvider(SqlSessionTemplate.class).getIfUnique();
        this.mappersExecutor = template != null && template.getSqlSessionFactory() == factory
                ? template.getExecutorType()
                : factory.getConfiguration().getDefaultExecutorType();
    }

    static CallerScope scope(MyBatisCounterPort port, ListableBeanFactory beans) {
        SqlSessions sessions = new SqlSessions(port, beans);
        DataSource dataSource =
                sessions.factory.getConfiguration().getEnvironment().getDataSource();
        CallerScope connections = new ConnectionScope(
                dataSource, port, (connection, markRollbackOnly) -> sessions.join(markRollbackOnly), port::borrow);
        return purpose -> {
            CallerScope.Binding binding = connections.current(purpose);
            if (purpose != CallerScope.Purpose.READ && !(binding instanceof CallerScope.Transaction)) {
                sessions.forgetLocalReads();
            }
            return binding;
        };
    }

    private JoinedPort join(Runnable markRollbackOnly) {
        if (!TransactionSynchronizationManager.isSynchronizationActive()) {
            throw new IllegalTransactionStateException("A MyBatis counter cannot join a transaction without "
                    + "synchronization: leave the transaction manager's transactionSynchronization at its default");
        }
        SqlSessionHolder holder = holder();
        SqlSession session = holder == null ? openShared() : holder.getSqlSession();
        return port.join(session, markRollbackOnly, SqlSessions::afterTransaction);
    }

    private SqlSession openShared() {
        SqlSession session = SqlSessionUtils.getSqlSession(factory, mappersExecutor, null);
        // This only gives up our reference: the session stays open until the transaction ends.
        SqlSessionUtils.closeSqlSession(session, factory);
        return session;
    }

    /** Under {@code SUPPORTS} a session outlives its statements, and would go on showing the count from before. */
    private void forgetLocalReads() {
        SqlSessionHolder holder = holder();
        if (holder != null) {
            holder.getSqlSession().clearCache();
        }
    }

    private @Nullable SqlSessionHolder holder() {
        return (SqlSessionHolder) TransactionSynchronizationManager.getResource(factory);
    }

    private static void afterTransaction(Runnable work) {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public int getOrder() {
                return HIGHEST_PRECEDENCE;
            }

            @Override
            public void afterCompletion(int status) {
                work.run();
            }
        });
    }
}
