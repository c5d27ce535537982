package dev.counters.jpa.internal.session;

import dev.counters.jdbc.mapping.Mapping;
import dev.counters.jdbc.spi.SqlRunner;
import dev.counters.jdbc.spi.ThreadBinding;
import dev.counters.jpa.internal.model.Entities;
import jakarta.persistence.EntityManager;
import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;
import org.hibernate.FlushMode;
import org.hibernate.HibernateException;
import org.hibernate.SessionFactory;
import org.hibernate.engine.jdbc.connections.spi.ConnectionProvider;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.hibernate.engine.spi.SessionImplementor;
import org.hibernate.persister.entity.EntityPersister;
import org.hibernate.resource.jdbc.spi.PhysicalConnectionHandlingMode;

/** Opens the runners of one port. */
public final class Runners {
    private final SessionFactoryImplementor factory;
    private final Footprint footprint;
    private final ThreadBinding threadBinding;

    /** For a mapping that was read from these entities. */
    public Runners(Entities entities, Mapping mapping) {
        this.factory = entities.factory();
        this.footprint = new Footprint(entities, mapping);
        this.threadBinding = threadBindingOf(factory);
    }

    /** From now on, keeps the application's saves from putting an old count into the second-level cache. */
    public void guardCaches() {
        List<EntityPersister> cached = footprint.cachedEntities();
        if (!cached.isEmpty()) {
            StaleSaveGuard.guard(factory, cached);
        }
    }

    /** What the factory's sessions may take from the thread that uses them. */
    public ThreadBinding threadBinding() {
        return threadBinding;
    }

    private static ThreadBinding threadBindingOf(SessionFactoryImplementor factory) {
        if (factory.getCurrentTenantIdentifierResolver() != null
                || factory.getSessionFactoryOptions().isMultiTenancyEnabled()) {
            return ThreadBinding.POSSIBLE;
        }
        ConnectionProvider provider = factory.getServiceRegistry().requireService(ConnectionProvider.class);
        ThreadBinding ofConnections;
        if (provider.isUnwrappableAs(DataSource.class)) {
            ofConnections = ThreadBinding.of(provider.unwrap(DataSource.class));
        } else {
            ofConnections = provider.getClass().getName().startsWith("org.hibernate.")
                    ? ThreadBinding.NONE
                    : ThreadBinding.POSSIBLE;
        }
        // An inspector may rewrite statements for the thread's tenant or shard.
        return factory.getSessionFactoryOptions().getStatementInspector() == null
                ? ofConnections
                : ThreadBinding.POSSIBLE;
    }

    /** A runner that commits by itself, on a session of its own. */
    public SqlRunner own() throws SQLException {
        SessionImplementor session = openHolding(factory);
        try {
            return new CommittingRunner(session, footprint, true);
        } catch (SQLException | RuntimeException e) {
            session.close();
            throw e;
        }
    }

    /** A runner that commits by itself, on the caller's session. */
    public SqlRunner borrowing(EntityManager entityManager) throws SQLException {
        SessionImplementor session = sessionOf(entityManager);
        if (session.isTransactionInProgress()) {
            throw new IllegalStateException(
                    "The EntityManager is in a transaction, which a borrowed call would commit. "
                            + "Use within(port.join(entityManager)) instead");
        }
        return new CommittingRunner(session, footprint, false);
    }

    /** A runner in the caller's transaction, which has been sent what the session had pending for the mapped tables. */
    public SqlRunner joining(EntityManager entityManager) throws SQLException {
        SessionImplementor session = sessionOf(entityManager);
        FlushMode mode = session.getHibernateFlushMode();
        try {
            if (mode == FlushMode.COMMIT) {
                session.setHibernateFlushMode(FlushMode.AUTO);
            }
            session.autoFlushIfRequired(footprint.spaces());
        } catch (HibernateException e) {
            throw session.getExceptionConverter().convert(e);
        } finally {
            session.setHibernateFlushMode(mode);
        }
        return new JoinedRunner(session, footprint);
    }

    /** The session knows of no transaction, and must not give its connection back after an id generator's query. */
    @SuppressWarnings("deprecation") // Its replacement is not in Hibernate 6.6.
    private static SessionImplementor openHolding(SessionFactory factory) {
        return (SessionImplementor) factory.withOptions()
                .connectionHandlingMode(PhysicalConnectionHandlingMode.DELAYED_ACQUISITION_AND_HOLD)
                .openSession();
    }

    private SessionImplementor sessionOf(EntityManager entityManager) {
        SessionImplementor session = entityManager.unwrap(SessionImplementor.class);
        if (session.getFactory().getMappingMetamodel() != factory.getMappingMetamodel()) {
            throw new IllegalArgumentException("The EntityManager is not from the EntityManagerFactory that this port "
                    + "was built on. Build a port for each factory");
        }
        return session;
    }
}
