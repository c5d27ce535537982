package dev.counters.benchmarks.report;

import dev.counters.benchmarks.contenders.Lane;
import dev.counters.benchmarks.workloads.Catalog;
import dev.counters.benchmarks.workloads.Target;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.labels.ItemLabelAnchor;
import org.jfree.chart.labels.ItemLabelPosition;
import org.jfree.chart.labels.StandardCategoryItemLabelGenerator;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.category.DefaultCategoryDataset;

/** The hot workload as bars, with one panel for each database that has figures. */
final class Chart {

    private static final int WIDTH = 500;
    private static final int HEIGHT = 380;
    private static final int PIXELS_TO_A_POINT = 2;
    private static final Color OURS = new Color(0x2563EB);
    private static final Color THEIRS = new Color(0xA8B0BC);
    private static final Color INK = new Color(0x1F2937);
    private static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 12);

    private Chart() {}

    /** Returns false, and writes nothing, if there are no figures to draw. */
    static boolean draw(Results results, Path file) throws IOException {
        List<JFreeChart> panels = Stream.of(Database.values())
                .flatMap(database -> results.load(database, Catalog.HOT).stream())
                .map(Chart::panel)
                .toList();
        if (panels.isEmpty()) {
            return false;
        }
        BufferedImage image = new BufferedImage(
                panels.size() * WIDTH * PIXELS_TO_A_POINT, HEIGHT * PIXELS_TO_A_POINT, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(PIXELS_TO_A_POINT, PIXELS_TO_A_POINT);
        for (int i = 0; i < panels.size(); i++) {
            panels.get(i).draw(graphics, new Rectangle(i * WIDTH, 0, WIDTH, HEIGHT));
        }
        graphics.dispose();
        return ImageIO.write(image, "png", file.toFile());
    }

    private static JFreeChart panel(Measurement measurement) {
        DefaultCategoryDataset bars = new DefaultCategoryDataset();
        List<Color> colours = new ArrayList<>();
        for (Lane lane : Catalog.HOT.lanes()) {
            Target.figure(lane, measurement.scores()).ifPresent(score -> {
                bars.addValue(score.rate(), "rate", lane.label());
                colours.add(lane.contender().isLibrary() ? OURS : THEIRS);
            });
        }
        CategoryAxis names = new CategoryAxis();
        names.setTickLabelFont(TEXT);
        names.setTickLabelPaint(INK);
        names.setTickMarksVisible(false);
        names.setMaximumCategoryLabelWidthRatio(0.5f);
        names.setLowerMargin(0.01);
        names.setUpperMargin(0.01);
        NumberAxis rates = new NumberAxis();
        rates.setVisible(false);
        rates.setUpperMargin(0.2);

        CategoryPlot plot = new CategoryPlot(bars, names, rates, renderer(colours));
        plot.setOrientation(PlotOrientation.HORIZONTAL);
        plot.setOutlineVisible(false);
        plot.setRangeGridlinesVisible(false);

        JFreeChart chart = new JFreeChart(measurement.server(), TEXT.deriveFont(Font.BOLD, 16), plot, false);
        chart.addSubtitle(new TextTitle("Likes a second, 32 threads on one post", TEXT));
        chart.setBackgroundPaint(Color.WHITE);
        chart.setPadding(new RectangleInsets(10, 10, 10, 10));
        return chart;
    }

    private static BarRenderer renderer(List<Color> colours) {
        BarRenderer renderer = new BarRenderer() {
            private static final long serialVersionUID = 1;

            @Override
            public Paint getItemPaint(int row, int column) {
                return colours.get(column);
            }
        };
        renderer.setBarPainter(new StandardBarPainter());
        renderer.setShadowVisible(false);
        renderer.setDefaultItemLabelGenerator(
                new StandardCategoryItemLabelGenerator("{2}", NumberFormat.getIntegerInstance(Locale.ROOT)));
        renderer.setDefaultItemLabelFont(TEXT);
        renderer.setDefaultItemLabelPaint(INK);
        renderer.setDefaultPositiveItemLabelPosition(
                new ItemLabelPosition(ItemLabelAnchor.OUTSIDE3, TextAnchor.CENTER_LEFT));
        renderer.setDefaultItemLabelsVisible(true);
        return renderer;
    }
}
