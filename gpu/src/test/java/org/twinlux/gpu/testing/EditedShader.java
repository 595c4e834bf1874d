package org.twinlux.gpu.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.twinlux.core.load.tree.Resources;

/** The shaders, with one file changed. */
public final class EditedShader extends ClassLoader {
    private final String resource;
    private final byte[] text;

    public EditedShader(String file, UnaryOperator<String> edit) {
        super(EditedShader.class.getClassLoader());
        resource = "org/twinlux/gpu/shaders/" + file;
        text = edit.apply(Resources.text(EditedShader.class, "/" + resource)).getBytes(UTF_8);
    }

    /** The kernels that the work compiles have the change. */
    public <T> T during(Supplier<T> work) {
        Thread thread = Thread.currentThread();
        ClassLoader usual = thread.getContextClassLoader();
        thread.setContextClassLoader(this);
        try {
            return work.get();
        } finally {
            thread.setContextClassLoader(usual);
        }
    }

    @Override
    public InputStream getResourceAsStream(String name) {
        return name.equals(resource) ? new ByteArrayInputStream(text) : super.getResourceAsStream(name);
    }
}
