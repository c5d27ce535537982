package dev.counters.recipes;

import dev.counters.recipes.entities.Follow;
import dev.counters.recipes.entities.Member;
import dev.counters.recipes.entities.Post;
import dev.counters.recipes.entities.PostLike;
import dev.counters.recipes.entities.Product;
import jakarta.persistence.EntityManagerFactory;
import javax.sql.DataSource;
import org.apache.ibatis.mapping.Environment;
import org.apache.ibatis.session.Configuration;
import org.apache.ibatis.session.SqlSessionFactory;
import org.apache.ibatis.session.SqlSessionFactoryBuilder;
import org.apache.ibatis.transaction.jdbc.JdbcTransactionFactory;
import org.hibernate.cfg.JdbcSettings;

/** Starts Hibernate and MyBatis on the tables of {@link Schema}, with their default settings. */
public final class Frameworks {

    private Frameworks() {}

    /** The application's entities, with numeric ids. */
    public static EntityManagerFactory entities(DataSource dataSource) {
        return entities(dataSource, Ids.LONGS);
    }

    /** The application's entities, whose counts are read-only. */
    public static EntityManagerFactory entities(DataSource dataSource, Ids<?> ids) {
        return hibernate(dataSource, ids, Member.class, Post.class, PostLike.class, Follow.class, Product.class);
    }

    /** The entities that the JPA recipes need, with numeric ids. */
    public static EntityManagerFactory recipeEntities(DataSource dataSource) {
        return recipeEntities(dataSource, Ids.LONGS);
    }

    /** The entities that the JPA recipes need, some of which write their own counts. */
    public static EntityManagerFactory recipeEntities(DataSource dataSource, Ids<?> ids) {
        return hibernate(
                dataSource,
                ids,
                Member.class,
                Post.class,
                PostLike.class,
                Follow.class,
                EditablePost.class,
                VersionedPost.class,
                EditableMember.class,
                VersionedMember.class);
    }

    /** MyBatis, with no mappers yet. */
    public static SqlSessionFactory myBatis(DataSource dataSource) {
        Environment environment = new Environment("recipes", new JdbcTransactionFactory(), dataSource);
        return new SqlSessionFactoryBuilder().build(new Configuration(environment));
    }

    private static EntityManagerFactory hibernate(DataSource dataSource, Ids<?> ids, Class<?>... entities) {
        var configuration = new org.hibernate.cfg.Configuration();
        configuration.getProperties().put(JdbcSettings.JAKARTA_NON_JTA_DATASOURCE, dataSource);
        configuration.getProperties().putAll(EntityIds.settings(ids));
        for (Class<?> entity : entities) {
            configuration.addAnnotatedClass(entity);
        }
        return configuration.buildSessionFactory();
    }
}
