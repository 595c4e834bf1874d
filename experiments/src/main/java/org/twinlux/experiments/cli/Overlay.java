package org.twinlux.experiments.cli;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.zip.ZipFile;

/**
 * Writes a jar of the libraries' classes that JDK 25's ahead-of-time cache refuses, in a form that it takes. Classes for
 * Java 5 or earlier get stack maps, and those that a jar has only for newer versions of Java move to its root. The
 * launcher puts this jar first on the class path.
 */
public final class Overlay {
    /** The libraries that have such classes and that brief commands need. */
    private static final String LIBRARIES = "(picocli|joml|lwjgl)-[0-9.]+\\.jar";

    private Overlay() {}

    /** Takes the file to write. */
    public static void main(String[] arguments) throws IOException {
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(Path.of(arguments[0])))) {
            for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
                File library = new File(entry);
                if (library.getName().matches(LIBRARIES)) {
                    copyRefused(library, out);
                }
            }
        }
    }

    private static void copyRefused(File library, JarOutputStream out) throws IOException {
        try (JarFile jar = new JarFile(library, false, ZipFile.OPEN_READ, Runtime.version());
                ZipFile root = new ZipFile(library)) {
            for (JarEntry entry : jar.versionedStream().filter(Overlay::isClass).toList()) {
                try (InputStream in = jar.getInputStream(entry)) {
                    byte[] bytes = in.readAllBytes();
                    ClassModel model = ClassFile.of().parse(bytes);
                    boolean old = model.majorVersion() < ClassFile.JAVA_6_VERSION;
                    if (old || root.getEntry(entry.getName()) == null) {
                        out.putNextEntry(new JarEntry(entry.getName()));
                        out.write(old ? withStackMaps(model) : bytes);
                    }
                }
            }
        }
    }

    private static boolean isClass(JarEntry entry) {
        return entry.getName().endsWith(".class") && !entry.getName().equals("module-info.class");
    }

    private static byte[] withStackMaps(ClassModel model) {
        ClassTransform newer = (builder, element) -> builder.with(
                element instanceof ClassFileVersion ? ClassFileVersion.of(ClassFile.JAVA_6_VERSION, 0) : element);
        return ClassFile.of(ClassFile.StackMapsOption.GENERATE_STACK_MAPS)
                .transformClass(
                        model, newer.andThen(ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)));
    }
}
