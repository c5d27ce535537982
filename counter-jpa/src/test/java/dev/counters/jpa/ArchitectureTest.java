package dev.counters.jpa;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.counters.jpa");

    @Test
    void readingTheMappingAndRunningStatementsShareOnlyTheModel() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("port")
                .definedBy("dev.counters.jpa")
                .layer("mapping")
                .definedBy("dev.counters.jpa.internal.mapping")
                .layer("session")
                .definedBy("dev.counters.jpa.internal.session")
                .layer("model")
                .definedBy("dev.counters.jpa.internal.model")
                .whereLayer("port")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("mapping")
                .mayOnlyBeAccessedByLayers("port")
                .whereLayer("session")
                .mayOnlyBeAccessedByLayers("port")
                .check(CLASSES);
    }

    @Test
    void theAdapterKnowsNoDialectAndNoSpring() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.counters.jdbc.internal..", "org.hibernate.dialect..", "org.springframework..")
                .check(CLASSES);
    }
}
