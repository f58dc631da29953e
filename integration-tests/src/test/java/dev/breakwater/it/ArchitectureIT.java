package dev.breakwater.it;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.properties.CanBeAnnotated;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.breakwater.clients.Services;
import dev.breakwater.clients.guard.Circuit;
import dev.breakwater.clients.guard.Guarded;
import dev.breakwater.clients.guard.Service;
import dev.breakwater.sandbox.Sandbox;
import jakarta.ws.rs.ClientErrorException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.microprofile.faulttolerance.CircuitBreaker;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;
import org.junit.jupiter.api.Test;

class ArchitectureIT {
    private static final JavaClasses CODE = new ClassFileImporter()
            .importPackages(
                    "dev.breakwater.api",
                    "dev.breakwater.clients",
                    "dev.breakwater.pipeline",
                    "dev.breakwater.app",
                    "dev.breakwater.sandbox");

    @Test
    void modulesDependOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("api")
                .definedBy("dev.breakwater.api..")
                .layer("clients")
                .definedBy("dev.breakwater.clients..")
                .layer("pipeline")
                .definedBy("dev.breakwater.pipeline..")
                .layer("app")
                .definedBy("dev.breakwater.app..")
                .layer("sandbox")
                .definedBy("dev.breakwater.sandbox..")
                .whereLayer("api")
                .mayNotAccessAnyLayer()
                .whereLayer("clients")
                .mayOnlyAccessLayers("api")
                .whereLayer("pipeline")
                .mayOnlyAccessLayers("api")
                .whereLayer("sandbox")
                .mayNotBeAccessedByAnyLayer()
                .check(CODE);
    }

    @Test
    void noPackagesDependOnEachOtherInACycle() {
        slices().matching("dev.breakwater.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void noPackageHoldsOverTwentyFiveClasses() {
        Map<String, Long> sizes = CODE.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                .collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting()));

        assertThat(sizes)
                .isNotEmpty()
                .allSatisfy((name, size) -> assertThat(size).as(name).isLessThanOrEqualTo(25));
    }

    @Test
    void theVocabularyUsesNoFrameworkAndThePipelineNoHttpOrSql() {
        classes()
                .that()
                .resideInAPackage("dev.breakwater.api..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("java..", "org.jspecify..", "com.ibm.icu..", "dev.breakwater.api..")
                .check(CODE);
        noClasses()
                .that()
                .resideInAPackage("dev.breakwater.pipeline..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("jakarta..", "java.net..", "java.sql..")
                .check(CODE);
    }

    @Test
    void onlyAGuardedClientHoldsARestInterfaceAndNobodyHoldsAClient() {
        fields().that()
                .haveRawType(CanBeAnnotated.Predicates.annotatedWith(RegisterRestClient.class))
                .should()
                .bePrivate()
                .andShould()
                .beDeclaredInClassesThat()
                .implement(Guarded.class)
                .check(CODE);
        fields().that()
                .haveRawType(JavaClass.Predicates.assignableTo(Guarded.class))
                .should()
                .beDeclaredIn(Circuit.class)
                .check(CODE);
    }

    @Test
    void everyServiceHasTheSameBreakerAndAStandIn() throws NoSuchMethodException {
        for (Service service : Services.ALL) {
            CircuitBreaker breaker =
                    service.client().getMethod("call", Function.class).getAnnotation(CircuitBreaker.class);
            assertThat(List.of(service.failures(), breaker.failureRatio(), service.delay(), breaker.skipOn()[0]))
                    .containsExactly(5, 1.0, Duration.ofSeconds(30), ClientErrorException.class);
        }
        assertThat(Services.ALL)
                .filteredOn(service -> !service.equals(Services.LISTS))
                .extracting(Service::id)
                .containsExactlyInAnyOrderElementsOf(Sandbox.sources());
    }
}
