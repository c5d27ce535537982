package dev.counters;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {

    private static final List<String> PACKAGES = List.of(
            "dev.counters",
            "dev.counters.internal.batching",
            "dev.counters.memory",
            "dev.counters.port",
            "dev.counters.domain");

    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.counters");

    @Test
    void eachPackageDependsOnlyOnThoseAfterItAndOnThePlainJdk() {
        classes().should().resideInAnyPackage(PACKAGES.toArray(String[]::new)).check(CORE);
        for (int i = 0; i < PACKAGES.size(); i++) {
            List<String> allowed = new ArrayList<>(PACKAGES.subList(i, PACKAGES.size()));
            allowed.addAll(List.of("java.lang..", "java.util..", "java.time", "java.nio.charset", "java.security"));
            allowed.add("org.jspecify.annotations");
            classes()
                    .that()
                    .resideInAPackage(PACKAGES.get(i))
                    .should()
                    .onlyDependOnClassesThat()
                    .resideInAnyPackage(allowed.toArray(String[]::new))
                    .check(CORE);
        }
    }

    @Test
    void theQueueKnowsNoClockThreadOrPort() {
        noClasses()
                .that()
                .haveNameMatching(".*\\.(CallQueue|Selection|Flight)")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(Deadline|System|Thread|LockSupport|CounterPort)")
                .check(CORE);
    }
}
