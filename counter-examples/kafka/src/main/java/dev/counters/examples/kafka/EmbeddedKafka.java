package dev.counters.examples.kafka;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.common.utils.Utils;
import org.apache.kafka.metadata.storage.Formatter;

/** A real one-node Kafka cluster in this JVM, on loopback and with no login. Closing it deletes its data. */
final class EmbeddedKafka implements AutoCloseable {

    private static final String HOST = "127.0.0.1";

    private final Path directory = Files.createTempDirectory("counters-kafka-");
    private final String address;
    private final KafkaRaftServer server;

    EmbeddedKafka() throws Exception {
        new Formatter()
                .setPrintStream(new PrintStream(OutputStream.nullOutputStream()))
                .setNodeId(1)
                .setClusterId(Uuid.randomUuid().toString())
                .addDirectory(directory.toString())
                .setMetadataLogDirectory(directory.toString())
                .setControllerListenerName("CONTROLLER")
                .run();

        String controller;
        try (ServerSocket first = freePort();
                ServerSocket second = freePort()) {
            address = HOST + ":" + first.getLocalPort();
            controller = HOST + ":" + second.getLocalPort();
        }
        server = new KafkaRaftServer(
                new KafkaConfig(Map.of(
                        "node.id", "1",
                        "process.roles", "broker,controller",
                        "listeners", "PLAINTEXT://" + address + ",CONTROLLER://" + controller,
                        "controller.listener.names", "CONTROLLER",
                        "controller.quorum.voters", "1@" + controller,
                        "log.dirs", directory.toString(),
                        "offsets.topic.replication.factor", "1",
                        "offsets.topic.num.partitions", "1",
                        "group.initial.rebalance.delay.ms", "0")),
                Time.SYSTEM);
        server.startup();
    }

    String address() {
        return address;
    }

    @Override
    public void close() throws IOException {
        server.shutdown();
        server.awaitShutdown();
        Utils.delete(directory.toFile());
    }

    private static ServerSocket freePort() throws IOException {
        return new ServerSocket(0, 1, InetAddress.getByName(HOST));
    }
}
