package dev.counters.examples.wallet;

import static dev.counters.examples.wallet.WalletApplication.POINTS;

import dev.counters.Counters;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Outcome;
import java.util.List;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Changes a balance and writes its history in one transaction, once for each idempotency key. */
@Service
class Wallets {

    private final Counters counters;
    private final History history;

    Wallets(Counters counters, History history) {
        this.counters = counters;
        this.history = history;
    }

    @Transactional
    Outcome charge(long wallet, long points, String key) {
        return book(Change.add(POINTS, wallet, points), wallet, points, key);
    }

    @Transactional
    Outcome pay(long wallet, long points, String key) {
        return book(Change.subtract(POINTS, wallet, points), wallet, -points, key);
    }

    Statement statement(long wallet) {
        return new Statement(counters.amount(POINTS).value(wallet), history.latest(wallet));
    }

    private Outcome book(Change change, long wallet, long difference, String key) {
        // Clients choose their keys, so the wallet is part of the key: two clients may choose the same one.
        Outcome outcome =
                counters.apply(ChangeSet.of(change).once(wallet + ":" + key)).get(0);
        if (!outcome.replayed()) {
            history.insert(wallet, difference, outcome.value());
        }
        return outcome;
    }

    record Statement(long balance, List<History.Line> history) {}
}
