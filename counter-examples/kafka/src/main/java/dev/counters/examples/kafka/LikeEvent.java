package dev.counters.examples.kafka;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * A member's like or unlike, such as {@code {"member":7,"post":1,"liked":true}}. It states a result and is not a toggle,
 * so that reading it twice does no harm.
 */
record LikeEvent(long member, long post, boolean liked) {

    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .build();

    /** @throws tools.jackson.core.JacksonException if the text is neither an event nor {@code null} */
    static @Nullable LikeEvent parse(String json) {
        return JSON.readValue(json, LikeEvent.class);
    }

    String toJson() {
        return JSON.writeValueAsString(this);
    }

    /** Keeps one member's events in one partition, and so in order. */
    String key() {
        return Long.toString(member);
    }
}
