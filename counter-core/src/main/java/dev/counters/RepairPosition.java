package dev.counters;

import dev.counters.domain.IdType;
import dev.counters.domain.Relation;
import dev.counters.domain.Role;
import dev.counters.domain.Side;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** Where an audit or a repair goes on: after an id of one side, or at the start of that side. */
record RepairPosition(Side<?, ?> side, @Nullable Object after) {

    private static final String SEPARATOR = "\0";

    static RepairPosition of(Relation<?, ?> relation, @Nullable String token) {
        if (token == null) {
            return new RepairPosition(relation.targetSide(), null);
        }
        try {
            String text = new String(Base64.getUrlDecoder().decode(token.strip()), StandardCharsets.UTF_8);
            String[] fields = text.split(SEPARATOR, 3);
            if (fields.length < 2 || !fields[0].equals(relation.name())) {
                throw new IllegalArgumentException("It names no side of this relation");
            }
            Side<?, ?> side = relation.side(Role.valueOf(fields[1]));
            return new RepairPosition(
                    side, fields.length == 2 ? null : IdType.of(side.idType()).parse(fields[2]));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "The resume token is not one that an audit or repair of " + relation + " gave: pass a report's "
                            + "resumeToken() unchanged, or none to start again",
                    e);
        }
    }

    /** The position after a chunk that ended at the given id, or null at the end of both sides. */
    @Nullable
    RepairPosition next(@Nullable Object last) {
        if (last != null) {
            return new RepairPosition(side, last);
        }
        return side.role() == Role.TARGET ? new RepairPosition(side.relation().actorSide(), null) : null;
    }

    String token() {
        String text = side.relation().name() + SEPARATOR + side.role() + (after == null ? "" : SEPARATOR + after);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(text.getBytes(StandardCharsets.UTF_8));
    }
}
