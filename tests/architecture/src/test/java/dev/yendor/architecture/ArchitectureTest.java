package dev.yendor.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.yendor.harness.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Reads every module's classes from its target folder, so it runs after the rest of the build. */
class ArchitectureTest {
    private static final String[] SERVICES = {
        "dev.yendor.adventure..",
        "dev.yendor.rogue..",
        "dev.yendor.intcode..",
        "dev.yendor.render..",
        "dev.yendor.contest.."
    };
    private static final String CONTRACTS = "dev.yendor.contracts..";
    private static final DescribedPredicate<JavaClass> SERVERS = resideInAPackage("dev.yendor.*.server..");
    private static final DescribedPredicate<JavaClass> ENGINES =
            resideInAnyPackage(SERVICES).and(not(SERVERS));
    private static final String COMMAND = "dev.yendor.command..";
    private static final String[] LINKED_TOOLS = {
        "dev.yendor.launcher..", "dev.yendor.env..", "dev.yendor.eval..", "dev.yendor.grader.."
    };
    private static final DescribedPredicate<JavaClass> TOOLS =
            resideInAnyPackage(LINKED_TOOLS).or(resideInAnyPackage(COMMAND, "dev.yendor.cli.."));
    private static final DescribedPredicate<JavaClass> OURS = resideInAPackage("dev.yendor..");

    /** The clock, and randomness that has no seed or no fixed algorithm. */
    private static final Pattern UNREPEATABLE = Pattern.compile(String.join(
            "|",
            "java\\.lang\\.System\\.(currentTimeMillis|nanoTime)",
            "java\\.time\\.(Clock\\.|\\w+\\.now)",
            "java\\.lang\\.(Strict)?Math\\.random",
            "java\\.[\\w.]+\\.\\w*Random(Generator)?\\.",
            "java\\.util\\.(UUID\\.randomUUID|Collections\\.shuffle|Date\\.)",
            "dev\\.yendor\\.contracts\\.game\\.Seeds\\."));

    private static JavaClasses product;

    @BeforeAll
    static void readTheModules() throws IOException {
        List<Path> folders = Pattern.compile("<module>(?!tests/|release)(.+)</module>")
                .matcher(Files.readString(Scratch.project().resolve("pom.xml")))
                .results()
                .map(module -> Scratch.project().resolve(module.group(1)).resolve("target/classes"))
                .toList();
        assertThat(folders).as("built modules").isNotEmpty().allMatch(Files::isDirectory);
        product = new ClassFileImporter().importPaths(folders);
    }

    @Test
    void anEngineIsPlainJava() {
        classes()
                .that(ENGINES)
                .or(resideInAPackage(CONTRACTS))
                .should()
                .onlyDependOnClassesThat(ENGINES.or(resideInAnyPackage(
                                CONTRACTS,
                                "java..",
                                "javax.crypto..",
                                "javax.imageio..",
                                "javax.sound..",
                                "jdk.incubator.vector",
                                "org.jspecify..",
                                "org.mozilla.universalchardet",
                                "org.objectweb.asm.."))
                        .or(describe(
                                "are arrays of primitives",
                                type -> type.getBaseComponentType().isPrimitive()))
                        .and(not(resideInAnyPackage("java.sql..", "java.net.."))))
                .check(product);
    }

    @Test
    void anEngineHasNoClockAndNoUnseededRandomness() {
        noClasses()
                .that(ENGINES)
                .should()
                .accessTargetWhere(describe(
                        "is a clock or unseeded",
                        access -> UNREPEATABLE
                                .matcher(access.getTarget().getFullName())
                                .lookingAt()))
                .check(product);
    }

    @Test
    void aServiceKnowsNoOtherAndNeitherTheGatewayNorTheCommandLine() {
        for (String service : SERVICES) {
            noClasses()
                    .that(resideInAPackage(service))
                    .should()
                    .dependOnClassesThat(resideInAnyPackage(SERVICES)
                            .and(not(resideInAPackage(service)))
                            .or(TOOLS.or(resideInAPackage("dev.yendor.gateway.."))))
                    .check(product);
        }
    }

    /** A service's own classes may name its games. What is common to all, or lies outside the services, goes by their types. */
    @Test
    void noWayInNamesAGame() {
        noClasses()
                .that(resideInAnyPackage(
                        "dev.yendor.games..",
                        "dev.yendor.env..",
                        "dev.yendor.eval..",
                        "dev.yendor.cli.verify..",
                        "dev.yendor.cli.contest..",
                        "dev.yendor.render.server.."))
                .should()
                .dependOnClassesThat(resideInAnyPackage(
                        "dev.yendor.adventure..", "dev.yendor.rogue..", "dev.yendor.render.task.mission.."))
                .check(product);
        noClasses()
                .that(not(resideInAPackage("dev.yendor.render.task..")))
                .should()
                .accessFieldWhere(describe(
                        "is one task",
                        access -> access.getTargetOwner().getName().equals("dev.yendor.render.task.Task")))
                .check(product);
    }

    @Test
    void theGatewayKnowsNoRuleAndHasNoDatabase() {
        noClasses()
                .that(resideInAPackage("dev.yendor.gateway.."))
                .should()
                .dependOnClassesThat(resideInAnyPackage(SERVICES)
                        .or(resideInAnyPackage(
                                "dev.yendor.contracts.game..",
                                "dev.yendor.store..",
                                "dev.yendor.games..",
                                "java.sql..",
                                "javax.sql..",
                                "org.jdbi..")))
                .check(product);
    }

    @Test
    void theToolsLinkOnlyEnginesAndContracts() {
        noClasses()
                .that(TOOLS)
                .should()
                .dependOnClassesThat(OURS.and(not(ENGINES.or(TOOLS).or(resideInAPackage(CONTRACTS))))
                        .or(resideInAnyPackage("io.quarkus..", "org.apache.kafka..", "java.sql..")))
                .check(product);
    }

    @Test
    void onlyTheCommandLineKnowsTheOtherTools() {
        for (String tool : LINKED_TOOLS) {
            noClasses()
                    .that(resideInAnyPackage(tool, COMMAND))
                    .should()
                    .dependOnClassesThat(TOOLS.and(not(resideInAnyPackage(tool, COMMAND))))
                    .check(product);
        }
    }

    @Test
    void theLauncherLinksNoEngine() {
        noClasses()
                .that(resideInAnyPackage("dev.yendor.launcher..", COMMAND))
                .should()
                .dependOnClassesThat(ENGINES)
                .check(product);
    }

    @Test
    void thePlatformKnowsNoServiceAndTheBrokerIsOnlyEverAProcess() {
        noClasses()
                .that(resideInAnyPackage(
                        CONTRACTS,
                        "dev.yendor.runtime..",
                        "dev.yendor.games..",
                        "dev.yendor.http..",
                        "dev.yendor.catalog..",
                        "dev.yendor.bus..",
                        "dev.yendor.channels..",
                        "dev.yendor.store..",
                        "dev.yendor.broker.."))
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage(SERVICES).or(TOOLS.or(resideInAPackage("dev.yendor.gateway.."))))
                .check(product);
        noClasses()
                .that(not(resideInAPackage("dev.yendor.broker..")))
                .should()
                .dependOnClassesThat(resideInAnyPackage("dev.yendor.broker..", "kafka.."))
                .check(product);
    }

    @Test
    void noPackagesOutsideTheEnginesDependOnEachOtherInACircle() {
        slices().matching("dev.yendor.(**)").should().beFreeOfCycles().check(product.that(not(ENGINES)));
    }

    @Test
    void theRuntimeTheBusAndTheStoreKnowNothingOfHttp() {
        noClasses()
                .that(resideInAnyPackage("dev.yendor.runtime..", "dev.yendor.bus..", "dev.yendor.store.."))
                .should()
                .dependOnClassesThat(resideInAnyPackage(
                        "dev.yendor.http..",
                        "dev.yendor.games..",
                        "jakarta.ws.rs..",
                        "io.vertx..",
                        "org.jboss.resteasy.."))
                .check(product);
    }

    @Test
    void everyRouteSaysWhoMayCallIt() {
        methods()
                .that()
                .areDeclaredInClassesThat()
                .areNotInterfaces()
                .and()
                .areAnnotatedWith(DescribedPredicate.describe(
                        "an HTTP method",
                        annotation -> annotation.getRawType().getName().matches("jakarta\\.ws\\.rs\\.[A-Z]+")))
                .should()
                .beAnnotatedWith("jakarta.annotation.security.RolesAllowed")
                .orShould()
                .beDeclaredInClassesThat()
                .areAnnotatedWith("jakarta.annotation.security.RolesAllowed")
                .orShould()
                .beAnnotatedWith("jakarta.annotation.security.PermitAll")
                .check(product);
    }

    @Test
    void settingsAreReadOnlyThroughMappings() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveSimpleName("ConfigProperty")
                .check(product);
    }

    @Test
    void packagesAreNamedForSubjectsAndNotForLayers() {
        noClasses()
                .should()
                .resideInAnyPackage(
                        "..controller..",
                        "..dao..",
                        "..dto..",
                        "..impl..",
                        "..mapper..",
                        "..model..",
                        "..repository..",
                        "..util..")
                .check(product);
    }
}
