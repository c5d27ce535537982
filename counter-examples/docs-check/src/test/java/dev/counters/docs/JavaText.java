package dev.counters.docs;

import java.util.List;
import java.util.regex.Pattern;

/** Java source with its comments and whitespace taken out, so that layout makes no difference. */
record JavaText(String code) {
    /** Literals are matched too, so that a comment's marks inside one are left alone. */
    private static final Pattern LITERAL_OR_COMMENT = Pattern.compile(
            "(\"\"\".*?\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)')|//[^\\n]*|/\\*.*?\\*/",
            Pattern.DOTALL);

    static JavaText of(String source) {
        return new JavaText(String.join("", lines(source)));
    }

    /** The sample's lines of code, each without whitespace. */
    static List<String> lines(String source) {
        return LITERAL_OR_COMMENT
                .matcher(source)
                .replaceAll("$1")
                .lines()
                .map(line -> line.replaceAll("\\s", ""))
                .filter(line -> !line.isEmpty())
                .toList();
    }

    /** How many of the lines, from the first, are found here in order. Other code may stand between them. */
    int leadingLinesFound(List<String> lines) {
        int from = 0;
        for (int i = 0; i < lines.size(); i++) {
            int at = code.indexOf(lines.get(i), from);
            if (at < 0) {
                return i;
            }
            from = at + lines.get(i).length();
        }
        return lines.size();
    }
}
