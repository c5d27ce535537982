package dev.counters.devservers;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.UserPrincipal;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Unpacked binaries and initialised data directories, made once and shared by all of one user's JVMs. */
final class Cache {
    /** Writes an entry into an empty directory. */
    interface Filler {
        void fill(Path directory) throws IOException;
    }

    private Cache() {}

    /** Synchronized because a file lock keeps out other processes, but not other threads. */
    static synchronized Path entry(String name, Filler filler) throws IOException {
        Path root = root();
        Path entry = root.resolve(name);
        try (FileChannel lock =
                FileChannel.open(root.resolve(name + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            if (!isWhole(entry)) {
                FileUtils.deleteDirectory(entry.toFile());
                share(Files.createDirectory(entry));
                filler.fill(entry);
                Files.writeString(entry.resolve("files"), Long.toString(countFiles(entry) + 1));
            }
        }
        return entry;
    }

    /** A new directory for one server, which holds a copy of the entry's data directory. */
    static Path workingCopy(Path entry) throws IOException {
        Path directory = Files.createTempDirectory("counters-server-").toAbsolutePath();
        try (Stream<Path> files = Files.walk(entry.resolve("data"))) {
            for (Path file : files.toList()) {
                Files.copy(file, directory.resolve(entry.relativize(file)), StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
        return directory;
    }

    /** Writes a file that its owner can change and anyone can run. */
    static void install(InputStream content, Path file) throws IOException {
        createParents(file);
        Files.copy(content, file);
        share(file);
    }

    /** Makes the missing directories above a file, so that anyone can enter them. */
    static void createParents(Path file) throws IOException {
        Path parent = file.getParent();
        if (parent != null && !Files.isDirectory(parent)) {
            createParents(parent);
            share(Files.createDirectory(parent));
        }
    }

    /** Whatever the umask, because root runs PostgreSQL as another user. */
    private static void share(Path file) {
        file.toFile().setReadable(true, false);
        file.toFile().setExecutable(true, false);
    }

    /** False after an interrupted fill, and after the system has cleaned old files out of its temporary directory. */
    private static boolean isWhole(Path entry) throws IOException {
        Path count = entry.resolve("files");
        return Files.exists(count) && Files.readString(count).equals(Long.toString(countFiles(entry)));
    }

    private static long countFiles(Path directory) throws IOException {
        try (Stream<Path> files = Files.walk(directory)) {
            return files.count();
        }
    }

    private static Path root() throws IOException {
        Path probe = Files.createTempFile("counters-", null).toAbsolutePath();
        UserPrincipal me = Files.getOwner(probe);
        Files.delete(probe);
        Path root = probe.resolveSibling("counters-devservers-" + me.getName().replaceAll("\\W", "_"));
        Files.createDirectories(root);
        if (!Files.getOwner(root, LinkOption.NOFOLLOW_LINKS).equals(me)) {
            throw new IllegalStateException(root + " belongs to another user, so its programs will not be run."
                    + " Remove it, or set java.io.tmpdir to another directory.");
        }
        share(root);
        return root;
    }
}
