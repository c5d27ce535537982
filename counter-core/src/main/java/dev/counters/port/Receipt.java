package dev.counters.port;

import dev.counters.domain.AmountChange;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Outcome;
import dev.counters.domain.RelationChange;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/**
 * What a store keeps under a once key.
 *
 * @param fingerprint see {@link #fingerprintOf(ChangeSet)}
 * @param outcomes the outcomes of the set that first used the key
 */
public record Receipt(String fingerprint, List<Outcome> outcomes) {

    /**
     * 64 hexadecimal digits that tell a repeat of a set from other changes. They are stored, so what goes into them
     * must never change.
     */
    public static String fingerprintOf(ChangeSet set) {
        MessageDigest digest = sha256();
        for (Change change : set.changes()) {
            for (Object field : fieldsOf(change)) {
                // No field can hold a NUL, so it keeps them apart.
                digest.update((field + "\0").getBytes(StandardCharsets.UTF_8));
            }
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private static List<Object> fieldsOf(Change change) {
        if (change instanceof RelationChange pair) {
            return List.of("relation", pair.relation().name(), pair.kind().name(), pair.actor(), pair.target());
        }
        AmountChange value = (AmountChange) change;
        return List.of(
                "amount", value.amount().name(), value.kind().name(), value.id(), value.operand(), value.expected());
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every Java platform has SHA-256", e);
        }
    }
}
