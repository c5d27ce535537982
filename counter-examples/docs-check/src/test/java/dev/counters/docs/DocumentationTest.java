package dev.counters.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DocumentationTest {
    private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
    private static final List<JavaText> SOURCES =
            files(".java").stream().map(file -> JavaText.of(read(file))).toList();

    static List<Path> pages() {
        return files(".md");
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyJavaBlockIsCodeThatTheBuildCompiles(Path page) {
        assertThat(new Page(read(page)).linesNotIn(SOURCES))
                .as("%s: all the lines of a Java block must stand, in order, in one source file. These do not", page)
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyRelativeLinkLeadsToAFile(Path page) {
        assertThat(new Page(read(page)).brokenLinks(ROOT.resolve(page).getParent()))
                .as("broken links in %s", page)
                .isEmpty();
    }

    private static List<Path> files(String suffix) {
        return filesUnder(ROOT.toFile())
                .filter(file -> file.getName().endsWith(suffix))
                .map(file -> ROOT.relativize(file.toPath()))
                .sorted()
                .toList();
    }

    /** Never enters build output, which other modules may be writing. */
    private static Stream<File> filesUnder(File directory) {
        return Stream.of(directory.listFiles())
                .filter(file -> !file.isHidden() && !file.getName().equals("target"))
                .flatMap(file -> file.isDirectory() ? filesUnder(file) : Stream.of(file));
    }

    private static String read(Path file) {
        try {
            return Files.readString(ROOT.resolve(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
