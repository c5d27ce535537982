package dev.counters.recipes;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.UUID;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;

/**
 * A type of id for members and posts. Each number has one id, which Java and SQL both derive. UUIDs and strings come
 * from a hash, so that they are as scattered as random ones.
 *
 * @param type the Java type
 * @param columnType the SQL type
 * @param inJava gives a number's id
 * @param inSql gives the expression for the id of a numeric expression
 * @param <K> the Java type
 */
public record Ids<K>(Class<K> type, String columnType, LongFunction<K> inJava, UnaryOperator<String> inSql) {

    /** The numbers themselves. */
    public static final Ids<Long> LONGS = new Ids<>(Long.class, "bigint", n -> n, n -> n);

    /** Strings of 32 characters. */
    public static final Ids<String> STRINGS = new Ids<>(String.class, "varchar(40)", Ids::hash, Ids::hashInSql);

    /** UUIDs, in the database's own type for them. */
    public static final Ids<UUID> UUIDS = new Ids<>(UUID.class, "uuid", Ids::uuid, Ids::uuidInSql);

    /** The id of a number. */
    public K of(long number) {
        return inJava.apply(number);
    }

    private static String hash(long number) {
        try {
            byte[] digits = Long.toString(number).getBytes(StandardCharsets.US_ASCII);
            return HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(digits));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String hashInSql(String number) {
        return "md5(concat(" + number + "))";
    }

    private static UUID uuid(long number) {
        String hash = hash(number);
        return UUID.fromString(hash.substring(0, 8) + "-0000-4000-8000-" + hash.substring(20));
    }

    private static String uuidInSql(String number) {
        return "cast(concat(left(%1$s, 8), '-0000-4000-8000-', right(%1$s, 12)) as uuid)".formatted(hashInSql(number));
    }
}
