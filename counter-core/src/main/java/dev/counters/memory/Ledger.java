package dev.counters.memory;

import dev.counters.port.Entry;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.TreeMap;

/** The in-memory store's data for one side or amount. Its port guards it. */
final class Ledger {

    /** Ids in the order of their text, which gives a recount somewhere to resume. */
    final NavigableMap<String, Object> ordered = new TreeMap<>();

    private final Map<Object, Long> values = new HashMap<>();
    private final Map<Object, NavigableMap<Long, Object>> partners = new HashMap<>();
    private final Map<Object, Entry.Status> statuses = new HashMap<>();
    private Entry.Status otherIds = Entry.Status.ELIGIBLE;

    Entry entry(Object id) {
        Entry.Status status = statuses.getOrDefault(id, otherIds);
        return status == Entry.Status.MISSING
                ? Entry.missing(id)
                : new Entry(id, status, OptionalLong.of(value(id)), Long.MIN_VALUE, Long.MAX_VALUE);
    }

    void refuseOtherIds() {
        otherIds = Entry.Status.MISSING;
    }

    void setStatus(Object id, Entry.Status status) {
        statuses.put(id, status);
        if (status == Entry.Status.MISSING) {
            values.remove(id);
            ordered.remove(id.toString());
        } else {
            ordered.put(id.toString(), id);
        }
    }

    long value(Object id) {
        return values.getOrDefault(id, 0L);
    }

    void setValue(Object id, long value) {
        if (values.put(id, value) == null) {
            ordered.put(id.toString(), id);
        }
    }

    /** The ids that an id is paired with, by the serial numbers of their pairs. */
    NavigableMap<Long, Object> partners(Object id) {
        return partners.getOrDefault(id, Collections.emptyNavigableMap());
    }

    void link(Object id, long serial, Object other) {
        partners.computeIfAbsent(id, key -> new TreeMap<>()).put(serial, other);
        if (entry(id).status() != Entry.Status.MISSING) {
            setValue(id, value(id));
        }
    }

    void unlink(Object id, long serial) {
        partners(id).remove(serial);
    }
}
