package dev.counters.devservers;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Runs Redis from the binaries on the class path. */
record EmbeddedRedis(int port, ServerProcess process) {
    private static final int NODES = 3;
    private static final int SLOTS = 16_384;
    private static final Map<String, String> BINARIES = Map.of(
            "linux-amd64", "redis-server-6.2.6-v5-linux-amd64",
            "linux-arm64", "redis-server-6.2.7-linux-arm64",
            "darwin-amd64", "redis-server-6.2.6-v5-darwin-amd64",
            "darwin-arm64", "redis-server-6.2.6-v5-darwin-arm64",
            "windows-amd64", "redis-server-5.0.14.1-windows-amd64.exe");

    static EmbeddedRedis start(Setting setting, String... options) {
        String name = BINARIES.get(Platform.current().toString());
        if (name == null) {
            throw setting.noBinary("Redis");
        }
        try {
            URL binary = Objects.requireNonNull(EmbeddedRedis.class.getResource("/" + name), name);
            Path home = Cache.entry(name, directory -> {
                try (InputStream content = binary.openStream()) {
                    Cache.install(content, directory.resolve(name));
                }
            });
            int port = Loopback.freePort();
            List<String> command = new ArrayList<>(
                    List.of(home.resolve(name).toString(), "--bind", Loopback.HOST, "--port", "" + port, "--save", ""));
            command.addAll(List.of(options));
            Path directory = Files.createTempDirectory("counters-server-");
            BooleanSupplier ready = () -> ask(port, "PING").startsWith("+PONG");
            return new EmbeddedRedis(
                    port, ServerProcess.start(new ServerProcess.Launch(command, directory, "KILL", ready, setting)));
        } catch (IOException e) {
            throw new UncheckedIOException("Could not unpack Redis. " + setting.advice(), e);
        }
    }

    static List<EmbeddedRedis> startCluster(Setting setting) {
        List<EmbeddedRedis> nodes = new ArrayList<>();
        for (int i = 0; i < NODES; i++) {
            EmbeddedRedis node = start(setting, "--cluster-enabled", "yes");
            String slots = IntStream.range(i * SLOTS / NODES, (i + 1) * SLOTS / NODES)
                    .mapToObj(Integer::toString)
                    .collect(Collectors.joining(" "));
            ask(node.port, "CLUSTER ADDSLOTS " + slots);
            nodes.forEach(other -> ask(node.port, "CLUSTER MEET " + Loopback.HOST + " " + other.port));
            nodes.add(node);
        }
        Waiting.until(
                Duration.ofMinutes(1),
                "the Redis cluster to form",
                () -> nodes.stream()
                        .allMatch(node -> ask(node.port, "CLUSTER INFO").contains("cluster_state:ok")));
        return nodes;
    }

    String url() {
        return "redis://" + Loopback.HOST + ":" + port;
    }

    /** Sends one inline command, and gives the raw reply or the reason why there is none. */
    static String ask(int port, String command) {
        try (Socket socket = new Socket(Loopback.HOST, port)) {
            socket.getOutputStream().write((command + "\r\nQUIT\r\n").getBytes(StandardCharsets.US_ASCII));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.US_ASCII);
        } catch (IOException e) {
            return "-" + e.getMessage();
        }
    }
}
