package dev.counters.recipes;

import java.io.Serializable;
import java.util.Map;
import org.hibernate.boot.model.TypeContributions;
import org.hibernate.boot.model.TypeContributor;
import org.hibernate.boot.registry.classloading.spi.ClassLoaderService;
import org.hibernate.engine.config.spi.ConfigurationService;
import org.hibernate.service.ServiceRegistry;
import org.hibernate.type.descriptor.java.spi.JavaTypeRegistry;

/**
 * Lets one set of entities serve every type of id. They declare their ids as {@link Serializable}, and each persistence
 * unit maps those just as if they were declared with the type that its settings name. Hibernate finds this as a service.
 */
public final class EntityIds implements TypeContributor {

    private static final String SETTING = "recipes.id_type";

    /** The Hibernate settings of a persistence unit with these ids. One that has none gets numbers. */
    public static Map<String, String> settings(Ids<?> ids) {
        return Map.of(SETTING, ids.type().getName());
    }

    @Override
    public void contribute(TypeContributions contributions, ServiceRegistry services) {
        Map<String, Object> settings =
                services.requireService(ConfigurationService.class).getSettings();
        String name = settings.getOrDefault(SETTING, Long.class.getName()).toString();
        Class<?> type = services.requireService(ClassLoaderService.class).classForName(name);
        JavaTypeRegistry types = contributions.getTypeConfiguration().getJavaTypeRegistry();
        types.addBaselineDescriptor(Serializable.class, types.findDescriptor(type));
    }
}
