package dev.counters.jpa.internal.model;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The annotations on an attribute, or on an entity and its superclasses. They are asked for by name, because many are
 * from libraries or versions that an application may not have.
 *
 * @param annotations all of them
 */
public record Marks(List<Annotation> annotations) {

    static Marks on(@Nullable Object member) {
        return new Marks(member instanceof AnnotatedElement element ? List.of(element.getAnnotations()) : List.of());
    }

    static Marks inHierarchy(Class<?> type) {
        return new Marks(Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .flatMap(each -> Stream.of(each.getDeclaredAnnotations()))
                .toList());
    }

    /** Whether there is an annotation with one of these qualified names. */
    public boolean any(String... names) {
        List<String> wanted = List.of(names);
        return annotations.stream()
                .anyMatch(each -> wanted.contains(each.annotationType().getName()));
    }

    /** Whether there is the Hibernate annotation with this simple name, once or repeated. */
    public boolean hibernate(String name) {
        return any("org.hibernate.annotations." + name, "org.hibernate.annotations." + name + "s");
    }

    /** The annotation of a type, if there is one. */
    public <A extends Annotation> Optional<A> find(Class<A> type) {
        return annotations.stream().filter(type::isInstance).map(type::cast).findFirst();
    }
}
