package dev.counters.jdbc;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {

    private static final List<String> PACKAGES = Stream.of(
                    "", ".engine", ".internal.schema", ".internal.dialect", ".spi", ".mapping")
            .map(name -> "dev.counters.jdbc" + name)
            .toList();

    private static final JavaClasses JDBC = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.counters.jdbc");

    @Test
    void noPackageDependsOnOneBeforeIt() {
        classes().should().resideInAnyPackage(PACKAGES.toArray(String[]::new)).check(JDBC);
        for (int index = 1; index < PACKAGES.size(); index++) {
            noClasses()
                    .that()
                    .resideInAPackage(PACKAGES.get(index))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(PACKAGES.subList(0, index).toArray(String[]::new))
                    .check(JDBC);
        }
    }

    @Test
    void aDialectKnowsNeitherStrategiesNorRunners() {
        noClasses()
                .that()
                .haveSimpleNameEndingWith("Dialect")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(Strategy|SqlRunner|Connection)")
                .check(JDBC);
    }

    @Test
    void theAdapterSeesOnlyTheCoresPortAndDomain() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.counters", "dev.counters.internal..", "dev.counters.memory")
                .check(JDBC);
    }
}
