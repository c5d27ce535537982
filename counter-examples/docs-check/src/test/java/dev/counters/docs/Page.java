package dev.counters.docs;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.parser.Parser;

/** What a Markdown page holds that can go out of date. */
final class Page extends AbstractVisitor {
    private final List<String> samples = new ArrayList<>();
    private final List<String> links = new ArrayList<>();

    Page(String markdown) {
        Parser.builder().build().parse(markdown).accept(this);
    }

    /** For each Java block that no one source holds, the first line that the closest source lacks. */
    List<String> linesNotIn(List<JavaText> sources) {
        List<String> missing = new ArrayList<>();
        for (String sample : samples) {
            List<String> lines = JavaText.lines(sample);
            int found = sources.stream()
                    .mapToInt(source -> source.leadingLinesFound(lines))
                    .max()
                    .orElse(0);
            if (found < lines.size()) {
                missing.add(lines.get(found));
            }
        }
        return missing;
    }

    /** The relative links and images that name no file in or below this directory. */
    List<String> brokenLinks(Path directory) {
        return links.stream()
                .filter(link -> !link.contains(":"))
                .filter(link -> !Files.exists(directory.resolve(link.replaceFirst("#.*", ""))))
                .toList();
    }

    @Override
    public void visit(FencedCodeBlock block) {
        if (block.getInfo().strip().equalsIgnoreCase("java")) {
            samples.add(block.getLiteral());
        }
    }

    @Override
    public void visit(Link link) {
        links.add(link.getDestination());
        visitChildren(link);
    }

    @Override
    public void visit(Image image) {
        links.add(image.getDestination());
    }
}
