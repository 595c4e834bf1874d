package org.twinlux.experiments;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.foreign.Linker;
import java.lang.foreign.SymbolLookup;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String CORE = "org.twinlux.core..";
    private static final String CPU = "org.twinlux.cpu..";
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("org.twinlux");

    @Test
    void modulesDependOnCoreAlone() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("core")
                .definedBy(CORE)
                .layer("reference-cpu")
                .definedBy(CPU)
                .layer("gpu")
                .definedBy("org.twinlux.gpu..")
                .layer("experiments")
                .definedBy("org.twinlux.experiments..")
                .whereLayer("reference-cpu")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("gpu")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("experiments")
                .mayNotBeAccessedByAnyLayer()
                .check(MAIN);
    }

    @Test
    void theGroundTruthLoadsNoNativeCode() {
        noClasses()
                .that(resideInAnyPackage(CORE, CPU))
                .should()
                .dependOnClassesThat(resideInAnyPackage("org.lwjgl..", "com.sun.jna.."))
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Linker.class, SymbolLookup.class)
                .orShould()
                .callMethodWhere(describe(
                        "loads a library",
                        call -> call.getTarget().getFullName().matches("java\\.lang\\.(System|Runtime)\\.load.*")))
                .check(MAIN);
        noMethods()
                .that()
                .areDeclaredInClassesThat(resideInAnyPackage(CORE, CPU))
                .should()
                .haveModifier(JavaModifier.NATIVE)
                .check(MAIN);
    }

    @Test
    void dataFlowsOneWayThroughTheHarness() {
        slices().matching("org.twinlux.experiments.(*)..")
                .should()
                .beFreeOfCycles()
                .check(MAIN);
    }
}
