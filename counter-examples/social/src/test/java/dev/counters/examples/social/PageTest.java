package dev.counters.examples.social;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.springframework.boot.test.context.SpringBootTest.WebEnvironment.RANDOM_PORT;

import dev.counters.devservers.DevDatabase;
import dev.counters.examples.support.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogType;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;

/** Drives the page in a real browser, and leaves a picture of it in {@code target/social.png}. */
@Tag("browser")
@SpringBootTest(webEnvironment = RANDOM_PORT)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class PageTest {

    private static final String OTTER = "00000000-0000-0000-0000-000000000003";

    private static ChromeDriver browser;

    private final int port;
    private final DevDatabase database;

    PageTest(@LocalServerPort int port, @Autowired DevDatabase database) {
        this.port = port;
        this.database = database;
    }

    @BeforeAll
    static void startBrowser() {
        browser = Chromium.start(1240, 760);
    }

    @AfterAll
    static void stopBrowser() {
        browser.quit();
    }

    @BeforeEach
    void openPage() {
        browser.get("http://127.0.0.1:" + port + "/");
        eventually(() -> assertThat(find("#post-1").isDisplayed()).isTrue());
    }

    /** The page's content security policy reports here whatever it would load from another host. */
    @AfterEach
    void theConsoleShowsNoError() {
        assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
    }

    @Test
    @Order(1)
    void theButtonsToggleALikeABookmarkAndAFollow() {
        for (String button : List.of(".likes", ".bookmarks", ".follows")) {
            toggle("#post-3 " + button, true);
            toggle("#post-3 " + button, false);
            toggle("#post-3 " + button, true);
        }

        assertThat(find("#post-3 .likes").getText()).isEqualTo("1");
        assertThat(find("#post-3 .bookmarks").getText()).isEqualTo("1");
        assertThat(find("#post-3 .followers").getText()).isEqualTo("1");
        assertThat(find("#profile").getText()).contains("Following: 1");
        assertThat(database.queryLong("select count(*) from post_like where post_id = 3"))
                .isEqualTo(1);
        assertThat(database.queryLong("select count(*) from bookmark where post_id = 3"))
                .isEqualTo(1);
        assertThat(database.queryLong("select count(*) from follow")).isEqualTo(1);
    }

    @Test
    @Order(2)
    void anotherMembersLikeAppearsWithoutAReload() {
        new Api(port).put("/api/members/" + OTTER + "/likes/2");

        eventually(() -> assertThat(find("#post-2 .likes").getText()).isEqualTo("1"));
        assertThat(find("#post-2 .likes").getDomAttribute("aria-pressed")).isEqualTo("false");

        find("#viewer option[value='" + OTTER + "']").click();
        eventually(() -> assertThat(find("#post-2 .likes").getDomAttribute("aria-pressed"))
                .isEqualTo("true"));
    }

    @Test
    @Order(3)
    void theRaceSendsTenThousandLikesEachWayAndPlotsBoth() throws IOException {
        find("#start").click();
        await().pollInterval(Duration.ofSeconds(1))
                .atMost(Duration.ofMinutes(5))
                .until(() -> find("#start").isEnabled());

        assertThat(browser.findElements(By.cssSelector("#standings tr")))
                .hasSize(2)
                .allSatisfy(row -> assertThat(row.getText()).contains("10,000 10,000"));
        assertThat(browser.executeScript(
                        "return Chart.getChart('chart').data.datasets.map(line => line.data.at(-1).likes)"))
                .isEqualTo(List.of(10_000L, 10_000L));
        assertThat(database.queryLong("select count(*) from post where like_count = 10000"))
                .isEqualTo(2);
        eventually(() -> assertThat(find("#feed .likes").getText()).isEqualTo("10,000"));
        Files.write(Path.of("target", "social.png"), browser.getScreenshotAs(OutputType.BYTES));
    }

    @Test
    @Order(4)
    void markupInAPostIsShownAsText() {
        String markup = "<b>bold</b> & <i>좋아요</i>";
        long post = database.queryLong(
                "insert into post (author_id, text) values (?::uuid, ?) returning id", OTTER, markup);

        eventually(() -> assertThat(find("#post-" + post + " .text").getText()).isEqualTo(markup));
    }

    private void toggle(String button, boolean pressed) {
        find(button).click();
        eventually(
                () -> assertThat(find(button).getDomAttribute("aria-pressed")).isEqualTo(Boolean.toString(pressed)));
    }

    private static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private static void eventually(ThrowingRunnable check) {
        await().atMost(Duration.ofMinutes(1)).ignoreExceptions().untilAsserted(check);
    }
}
