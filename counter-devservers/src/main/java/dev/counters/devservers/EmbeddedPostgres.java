package dev.counters.devservers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.tukaani.xz.XZInputStream;

/** Runs PostgreSQL from the binaries on the class path, with full durability. */
final class EmbeddedPostgres {
    private static final String CACHE_ENTRY = "postgresql-18.6-" + Platform.current();

    /** PostgreSQL refuses to run as root. */
    private static final String UNPRIVILEGED_USER = "nobody";

    private EmbeddedPostgres() {}

    static Endpoint start(Setting setting) {
        try {
            Path home = Cache.entry(CACHE_ENTRY, directory -> install(directory, setting));
            Path directory = Cache.workingCopy(home);
            handOver(directory);
            int port = Loopback.freePort();
            ServerUrl url = new ServerUrl("postgresql", "", "postgres", "user=postgres").withPort(port);
            List<String> command = unprivileged(
                    home.resolve("bin/postgres").toString(),
                    "-D",
                    directory.resolve("data").toString(),
                    "--port=" + port,
                    "--listen_addresses=" + Loopback.HOST,
                    "--unix_socket_directories=",
                    "--fsync=on",
                    "--synchronous_commit=on",
                    "--max_connections=300",
                    "--log_line_prefix=%d ");
            return new Endpoint(
                    url,
                    ServerProcess.start(new ServerProcess.Launch(command, directory, "QUIT", url::answers, setting)));
        } catch (IOException e) {
            throw new UncheckedIOException("Could not unpack PostgreSQL. " + setting.advice(), e);
        }
    }

    private static void install(Path home, Setting setting) throws IOException {
        Platform platform = Platform.current();
        String arch = platform.arch().replace("amd64", "x86_64").replace("arm64", "arm_64");
        URL archive = EmbeddedPostgres.class.getResource("/postgres-" + platform.os() + "-" + arch + ".txz");
        if (archive == null) {
            throw setting.noBinary("PostgreSQL");
        }
        unpack(archive, home);
        Path data = Files.createDirectory(home.resolve("data"));
        handOver(data);
        List<String> initdb = unprivileged(
                home.resolve("bin/initdb").toString(),
                "--pgdata=" + data,
                "--username=postgres",
                "--auth=trust",
                "--encoding=UTF8",
                "--no-locale",
                "--no-sync");
        ServerProcess.run(initdb, home, "", setting);
    }

    private static void unpack(URL archive, Path home) throws IOException {
        try (TarArchiveInputStream tar = new TarArchiveInputStream(new XZInputStream(archive.openStream()))) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                Path file = entry.resolveIn(home);
                if (entry.isSymbolicLink()) {
                    Cache.createParents(file);
                    Files.createSymbolicLink(file, Path.of(entry.getLinkName()));
                } else if (entry.isFile()) {
                    Cache.install(tar, file);
                }
            }
        }
    }

    private static void handOver(Path directory) throws IOException {
        if (Platform.isRoot()) {
            UserPrincipal owner =
                    directory.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName(UNPRIVILEGED_USER);
            Files.setOwner(directory, owner);
        }
    }

    private static List<String> unprivileged(String... command) {
        Stream<String> prefix = Platform.isRoot()
                ? Stream.of("setpriv", "--reuid=" + UNPRIVILEGED_USER, "--regid=65534", "--clear-groups")
                : Stream.empty();
        return Stream.concat(prefix, Stream.of(command)).toList();
    }
}
