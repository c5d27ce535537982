package dev.counters.devservers;

import java.util.Locale;

/** An operating system and a processor, in the words that the binaries' file names use. */
record Platform(String os, String arch) {
    static Platform current() {
        String os = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String arch = System.getProperty("os.arch");
        return new Platform(
                os.startsWith("mac") ? "darwin" : os.startsWith("windows") ? "windows" : os,
                switch (arch) {
                    case "x86_64" -> "amd64";
                    case "aarch64" -> "arm64";
                    default -> arch;
                });
    }

    static boolean isRoot() {
        return "root".equals(System.getProperty("user.name"));
    }

    boolean isLinux() {
        return os.equals("linux");
    }

    boolean isWindows() {
        return os.equals("windows");
    }

    @Override
    public String toString() {
        return os + "-" + arch;
    }
}
