package dev.counters.jpa.internal.model;

import dev.counters.domain.MappingException;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hibernate.metamodel.mapping.AttributeMapping;
import org.hibernate.metamodel.mapping.EmbeddableValuedModelPart;
import org.hibernate.metamodel.mapping.EntityIdentifierMapping;
import org.hibernate.metamodel.mapping.ModelPart;
import org.hibernate.metamodel.mapping.PluralAttributeMapping;
import org.hibernate.metamodel.mapping.PropertyBasedMapping;
import org.hibernate.metamodel.mapping.SelectableMapping;
import org.hibernate.metamodel.mapping.internal.SingleAttributeIdentifierMapping;
import org.hibernate.persister.entity.EntityPersister;
import org.hibernate.persister.entity.UnionSubclassEntityPersister;

/** One entity, with its id and its embeddables flattened into a list of attributes. */
public final class EntityModel {
    private final EntityPersister persister;
    private final Map<String, Attribute> attributes = new LinkedHashMap<>();
    private final Map<String, PluralAttributeMapping> collections = new LinkedHashMap<>();

    /** Reads the entity from Hibernate's model. */
    public EntityModel(EntityPersister persister) {
        this.persister = persister;
        EntityIdentifierMapping id = persister.getIdentifierMapping();
        add(id instanceof SingleAttributeIdentifierMapping ? id.getAttributeName() : "", id, List.of());
        persister.forEachAttributeMapping(attribute -> {
            // An @IdClass is listed a second time, under a name that Hibernate makes up.
            if (!attribute.getAttributeName().equals("_identifierMapper")) {
                add(attribute.getAttributeName(), attribute, List.of(attribute));
            }
        });
    }

    /** Hibernate's own model. */
    public EntityPersister persister() {
        return persister;
    }

    /** The table of the class itself, which under joined inheritance is not that of its inherited attributes. */
    public String table() {
        return persister.getMappedTableDetails().getTableName();
    }

    /** The annotations on the class and its superclasses. */
    public Marks marks() {
        return Marks.inHierarchy(persister.getMappedClass());
    }

    /** Every attribute that has columns. */
    public Collection<Attribute> attributes() {
        return attributes.values();
    }

    /**
     * The attribute with a path. An embeddable of one column, such as a typed id, stands for that column.
     *
     * @throws MappingException if there is none, or it is not one plain column
     */
    public Attribute attribute(String path) {
        List<Attribute> found = attributes().stream()
                .filter(each -> each.path().equals(path) || each.path().startsWith(path + "."))
                .toList();
        if (found.isEmpty()) {
            throw new MappingException(
                    this + " has no attribute '" + path + "' that is stored in a column",
                    "Name one of these attributes, not a column: " + String.join(", ", attributes.keySet()));
        }
        Attribute attribute = found.get(0);
        if (found.size() > 1 || attribute.columns().size() > 1) {
            throw new MappingException(
                    this + "." + path + " has several columns",
                    "Name an attribute of one column" + (found.size() > 1 ? ", such as " + attribute.path() : ""));
        }
        if (attribute.isFormula() || attribute.marks().hibernate("ColumnTransformer")) {
            throw new MappingException(
                    attribute + " is read through SQL of its own, which the library's statements would bypass",
                    "Map it to a plain column, with no @Formula or @ColumnTransformer");
        }
        return attribute;
    }

    /**
     * The collection with a path.
     *
     * @throws MappingException if there is none
     */
    public PluralAttributeMapping collection(String path) {
        PluralAttributeMapping collection = collections.get(path);
        if (collection == null) {
            throw new MappingException(
                    this + " has no collection '" + path + "'",
                    "Name a @ManyToMany attribute. Its collections are " + collections.keySet());
        }
        return collection;
    }

    /** The annotations on an attribute's field or getter. */
    public static Marks marksOf(PropertyBasedMapping attribute) {
        return Marks.on(attribute.getPropertyAccess().getGetter().getMember());
    }

    /** The id, if it is a plain value or an {@code @EmbeddedId} around one. */
    public Optional<Attribute> simpleId() {
        List<Attribute> parts = attributes().stream().filter(Attribute::isId).toList();
        boolean simple = parts.size() == 1
                && persister.getIdentifierMapping() instanceof SingleAttributeIdentifierMapping
                && parts.get(0).association().isEmpty()
                && parts.get(0).path().split("\\.").length <= 2;
        return simple ? Optional.of(parts.get(0)) : Optional.empty();
    }

    /** The {@code @TenantId}, if there is one. */
    public Optional<Attribute> tenant() {
        return attributes().stream().filter(Attribute::isTenant).findFirst();
    }

    /** Whether an attribute is the {@code @Version}. */
    public boolean isVersion(Attribute attribute) {
        return persister.isVersioned()
                && attribute
                        .path()
                        .equals(persister
                                .getVersionMapping()
                                .getVersionAttribute()
                                .getAttributeName());
    }

    /** A new instance, as its constructor with no arguments leaves it. */
    public Object blank() {
        try {
            Constructor<?> constructor = persister.getMappedClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new MappingException(
                    this + " cannot be instantiated: " + e,
                    "Give it the constructor with no arguments that JPA requires");
        }
    }

    @Override
    public String toString() {
        return persister.getMappedClass().getSimpleName();
    }

    private void add(String path, ModelPart part, List<AttributeMapping> steps) {
        if (part instanceof PluralAttributeMapping collection) {
            collections.put(path, collection);
        } else if (part instanceof EmbeddableValuedModelPart embedded) {
            embedded.getEmbeddableTypeDescriptor().forEachAttributeMapping(inner -> {
                List<AttributeMapping> further = steps.isEmpty()
                        ? steps
                        : Stream.concat(steps.stream(), Stream.of(inner)).toList();
                add((path.isEmpty() ? "" : path + ".") + inner.getAttributeName(), inner, further);
            });
        } else {
            List<SelectableMapping> columns = new ArrayList<>();
            part.forEachSelectable((index, column) -> columns.add(column));
            if (!columns.isEmpty()) {
                attributes.putIfAbsent(path, leaf(path, part, steps, columns));
            }
        }
    }

    private Attribute leaf(String path, ModelPart part, List<AttributeMapping> steps, List<SelectableMapping> columns) {
        SelectableMapping first = columns.get(0);
        // With a table for each class, Hibernate places an inherited attribute in the union of them all.
        String table =
                persister instanceof UnionSubclassEntityPersister ? table() : first.getContainingTableExpression();
        Marks marks = part instanceof PropertyBasedMapping property ? marksOf(property) : new Marks(List.of());
        JdbcValues values = new JdbcValues(first.getJdbcMapping(), persister.getFactory());
        return new Attribute(toString(), path, part, steps, table, List.copyOf(columns), marks, values);
    }
}
