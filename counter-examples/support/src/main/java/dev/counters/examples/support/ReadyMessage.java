package dev.counters.examples.support;

import java.util.regex.Pattern;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.ApplicationListener;
import org.springframework.core.env.Environment;

/** Says where a web example listens, and that it has no login. */
public class ReadyMessage implements ApplicationListener<ApplicationReadyEvent> {

    /** Finds the port in the message. */
    public static final Pattern PORT = Pattern.compile("Ready at http://\\S+:(\\d+)/");

    @Override
    public void onApplicationEvent(ApplicationReadyEvent event) {
        Environment settings = event.getApplicationContext().getEnvironment();
        System.out.println(settings.resolveRequiredPlaceholders(
                "Ready at http://${server.address}:${local.server.port}/${example.start-page:} (no login)"));
    }
}
