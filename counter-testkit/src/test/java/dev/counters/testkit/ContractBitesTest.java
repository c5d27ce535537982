package dev.counters.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineExecutionResults;
import org.junit.platform.testkit.engine.EngineTestKit;

/** The same store passes the contract in {@link InMemoryContractTest}, so each failure here is the fault's. */
class ContractBitesTest {
    private static final String SERIAL_ORDER = "randomConcurrentSetsGiveTheOutcomesOfSomeSerialOrder(Rig)";
    private static final String MODEL = "randomSetsAndBatchesDoWhatThePureRulesSay(Rig)";

    @Test
    void aPortThatLosesAnUpdateFails() {
        assertThat(failedTests(BrokenPorts.LosesAnUpdate.class))
                .contains("manyMembersLikeOnePostFrom32Threads(Rig)")
                .doesNotContain("aLikeCountsOnceHoweverOftenItIsAdded(Rig)");
    }

    @Test
    void aPortThatCountsADuplicateFails() {
        assertThat(failedTests(BrokenPorts.CountsADuplicate.class))
                .contains("oneLikeThatArrives32TimesAtOnceCountsOnce(Rig)", MODEL)
                .doesNotContain("manyMembersLikeOnePostFrom32Threads(Rig)");
    }

    @Test
    void aPortThatAppliesHalfASetFails() {
        assertThat(failedTests(BrokenPorts.AppliesHalfASet.class))
                .contains("whenTheThirdLineIsSoldOutTheRefusalNamesItAndNoLineIsTaken(Rig)", MODEL, SERIAL_ORDER)
                .doesNotContain("of120BuyersOnly4GetAProductWith4Left(Rig)");
    }

    @Test
    void aPortThatHidesDeadlocksByRetryingFails() {
        EngineExecutionResults results = run(BrokenPorts.RetriesItsDeadlocks.class);

        assertThat(results.testEvents().failed().count()).isZero();
        assertThat(results.containerEvents().failed().map(event -> event.getRequiredPayload(TestExecutionResult.class)))
                .singleElement()
                .satisfies(result ->
                        assertThat(result.getThrowable().orElseThrow()).hasMessageContaining("deadlocks"));
    }

    private static List<String> failedTests(Class<?> contract) {
        return run(contract)
                .testEvents()
                .failed()
                .map(event -> event.getTestDescriptor().getDisplayName())
                .toList();
    }

    private static EngineExecutionResults run(Class<?> contract) {
        return EngineTestKit.engine("junit-jupiter")
                .configurationParameter(BrokenPorts.WANTED, "true")
                .selectors(selectClass(contract))
                .execute();
    }
}
