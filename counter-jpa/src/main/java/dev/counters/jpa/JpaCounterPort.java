package dev.counters.jpa;

import dev.counters.domain.Amount;
import dev.counters.domain.MappingException;
import dev.counters.domain.Relation;
import dev.counters.jdbc.engine.SqlCounterPort;
import dev.counters.jdbc.mapping.Mapping;
import dev.counters.jdbc.mapping.PortBuilder;
import dev.counters.jdbc.mapping.PortSettings;
import dev.counters.jdbc.mapping.Strategy;
import dev.counters.jpa.internal.mapping.AmountWords;
import dev.counters.jpa.internal.mapping.MappingReader;
import dev.counters.jpa.internal.mapping.RelationWords;
import dev.counters.jpa.internal.model.Entities;
import dev.counters.jpa.internal.session.Runners;
import dev.counters.port.CounterPort;
import dev.counters.port.JoinedPort;
import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.PersistenceException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.hibernate.engine.spi.SessionFactoryImplementor;

/**
 * Keeps counters in the tables of Hibernate entities, on Hibernate 6.6 or 7.
 *
 * <p>It writes with bulk statements and loads no entity, so entity callbacks do not run. The second-level cache stays
 * true, and after a joined call the caller's loaded entities show the new counts without becoming dirty.
 */
public final class JpaCounterPort extends SqlCounterPort {
    private final EntityManagerFactory entityManagerFactory;
    private final Runners runners;

    private JpaCounterPort(EntityManagerFactory factory, Mapping mapping, PortSettings settings, Runners runners) {
        super(mapping, settings, runners::own, runners::threadBinding);
        this.entityManagerFactory = factory;
        this.runners = runners;
        runners.guardCaches();
    }

    /** Starts the mapping of a factory's entities. The default strategy is {@link Strategy#ATOMIC_UPDATE}. */
    public static Builder builder(EntityManagerFactory entityManagerFactory) {
        return new Builder(Objects.requireNonNull(entityManagerFactory, "entityManagerFactory"));
    }

    /** The factory that the port was built on. */
    public EntityManagerFactory entityManagerFactory() {
        return entityManagerFactory;
    }

    /**
     * The port inside the entity manager's transaction, for {@code Counters.within}. Each call first flushes the entity
     * manager if it has changes pending for a mapped table, unless its flush mode is manual.
     */
    public JoinedPort join(EntityManager entityManager) {
        Objects.requireNonNull(entityManager, "entityManager");
        return joined(() -> runners.joining(entityManager));
    }

    /**
     * The port on the connection of an entity manager that is in no transaction, as under open-in-view. Each call commits
     * by itself and flushes nothing.
     */
    public CounterPort borrow(EntityManager entityManager) {
        Objects.requireNonNull(entityManager, "entityManager");
        return borrowed(() -> runners.borrowing(entityManager));
    }

    /** Maps counters onto entities and their attributes. */
    public static final class Builder extends PortBuilder<Builder> {
        private final EntityManagerFactory factory;
        private final List<RelationWords> relations = new ArrayList<>();
        private final List<AmountWords> amounts = new ArrayList<>();

        private Builder(EntityManagerFactory factory) {
            super(Strategy.ATOMIC_UPDATE);
            this.factory = factory;
        }

        /** Maps a relation onto a link entity or a {@code @ManyToMany}. */
        public Builder relation(Relation<?, ?> relation, Consumer<EntityRelationBuilder> mapping) {
            RelationWords words = new RelationWords(Objects.requireNonNull(relation, "relation"));
            mapping.accept(new EntityRelationBuilder(words));
            relations.add(words);
            return this;
        }

        /** Maps an amount onto an attribute. */
        public Builder amount(Amount<?> amount, Consumer<EntityAmountBuilder> mapping) {
            AmountWords words = new AmountWords(Objects.requireNonNull(amount, "amount"));
            mapping.accept(new EntityAmountBuilder(words));
            amounts.add(words);
            return this;
        }

        /**
         * Checks the entities and the schema, and opens the port.
         *
         * @throws MappingException with every problem, if the mapping cannot keep the promises
         */
        public JpaCounterPort build() {
            Entities entities = new Entities(hibernate());
            Mapping mapping = new MappingReader(entities, strategy()).read(relations, amounts, settings());
            return new JpaCounterPort(factory, mapping, settings(), new Runners(entities, mapping));
        }

        private SessionFactoryImplementor hibernate() {
            try {
                return factory.unwrap(SessionFactoryImplementor.class);
            } catch (PersistenceException e) {
                throw new MappingException(
                        "The EntityManagerFactory is not Hibernate's: " + e.getMessage(),
                        "Use Hibernate 6.6 or 7, or map the same tables with JdbcCounterPort");
            }
        }
    }
}
