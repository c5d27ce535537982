package dev.counters.jdbc.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import dev.counters.devservers.PrivateServer;
import dev.counters.jdbc.fixture.ContractDatabase;
import java.time.Duration;
import org.junit.jupiter.api.Tag;

@Tag("long")
class KilledDatabaseTest {
    @OnServers
    void whatWasAcknowledgedSurvivesSigkillAndTheLibraryRecoversByItself(DevServer server) {
        try (PrivateServer mortal = server.startPrivate();
                DevDatabase database = mortal.newDatabase()) {
            ContractDatabase tables = new ContractDatabase(database);
            Journal journal = new Journal(tables);

            try (App app = new App(database.url(), Duration.ofSeconds(1))) {
                for (int crash = 0; crash < 3; crash++) {
                    Callers.raceInto(mortal::kill, journal.newCalls(2_000), call -> journal.make(app.counters, call));
                    mortal.restart();
                    tables.reconnect();
                    journal.assertRecovers(app.counters);
                }
                app.assertNoConnectionLeaked();
            }

            assertThat(journal.told(Told.NOT_WRITTEN)).isNotEmpty();
            journal.assertMatchesDatabase();
        }
    }
}
