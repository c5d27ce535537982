package dev.counters.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageTest {
    private static final List<JavaText> SOURCES = List.of(JavaText.of("""
            likes.add(
                    member, post);
            assertThat(likes.has(member, post)).isTrue();
            connect("redis://host"); likes.remove(member, post);
            // likes.clear();
            """));

    @Test
    void aSampleMayBeLaidOutDifferentlyAndLeaveLinesOut() {
        assertThat(sample("likes.add(member, post); // like it\r\nlikes.remove(member,\npost);")
                        .linesNotIn(SOURCES))
                .isEmpty();
    }

    @Test
    void aLineThatNoSourceHoldsIsReported() {
        assertThat(sample("likes.add(member, post);\nlikes.like(member);").linesNotIn(SOURCES))
                .containsExactly("likes.like(member);");
    }

    @Test
    void linesInAnotherOrderAreReported() {
        assertThat(sample("likes.remove(member, post);\nlikes.add(member, post);")
                        .linesNotIn(SOURCES))
                .containsExactly("likes.add(member,post);");
    }

    @Test
    void codeInsideACommentDoesNotCountAsCompiled() {
        assertThat(sample("likes.clear();").linesNotIn(SOURCES)).containsExactly("likes.clear();");
    }

    @Test
    void onlyRelativeLinksToMissingFilesAreBroken(@TempDir Path directory) throws IOException {
        Files.createFile(directory.resolve("here.md"));

        Page page = new Page("[a](here.md#top) [b](gone.md) ![c](gone.png) [d](https://example.com) [e](#top)");

        assertThat(page.brokenLinks(directory)).containsExactly("gone.md", "gone.png");
    }

    private static Page sample(String code) {
        return new Page("```java\n" + code + "\n```");
    }
}
