package dev.counters.jdbc.internal.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One part of a name as an application wrote it.
 *
 * @param text the name with no quotes
 * @param quoted whether it had any
 */
record Identifier(String text, boolean quoted) {
    private static final Pattern PART =
            Pattern.compile("\\G\\s*(?:\"((?:[^\"]|\"\")+)\"|`((?:[^`]|``)+)`|([^.\"`]+?))\\s*(?:\\.(?!$)|$)");

    /** The parts of a dotted name, or none if its quotes or dots are out of place. */
    static List<Identifier> parse(String name) {
        List<Identifier> parts = new ArrayList<>();
        Matcher part = PART.matcher(name);
        int end = 0;
        while (part.find()) {
            if (part.group(1) != null) {
                parts.add(new Identifier(part.group(1).replace("\"\"", "\""), true));
            } else if (part.group(2) != null) {
                parts.add(new Identifier(part.group(2).replace("``", "`"), true));
            } else {
                parts.add(new Identifier(part.group(3), false));
            }
            end = part.end();
        }
        return end == name.length() ? parts : List.of();
    }

    /** Whether a piece of SQL has a name in it, outside its string literals. */
    static boolean occursIn(String sql, String name) {
        return finds(word(name), sql);
    }

    /** Whether a piece of SQL has {@code name =} in it, as an update of that column does. */
    static boolean isAssignedIn(String sql, String name) {
        return finds(word(name) + "[\"`]?\\s*=", sql);
    }

    private static String word(String name) {
        return "(?iu)(?<![\\p{L}\\p{N}_$])" + Pattern.quote(name) + "(?![\\p{L}\\p{N}_$])";
    }

    private static boolean finds(String regex, String sql) {
        return Pattern.compile(regex)
                .matcher(sql.replaceAll("'[^']*'|--.*", " "))
                .find();
    }

    /**
     * The candidates that this may name: those that it names in SQL, else those spelled like it, else those that differ
     * from it only in letter case.
     *
     * @param fold what the database does to the case of a name with no quotes
     */
    <T> List<T> among(List<T> candidates, Function<T, String> nameOf, UnaryOperator<String> fold) {
        List<Predicate<String>> tests =
                List.of((quoted ? text : fold.apply(text))::equals, text::equals, text::equalsIgnoreCase);
        return tests.stream()
                .map(test -> candidates.stream()
                        .filter(candidate -> test.test(nameOf.apply(candidate)))
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }
}
