package org.twinlux.core.svgf;

import static org.twinlux.core.InputException.require;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.twinlux.core.AtomicFiles;
import org.twinlux.core.InputException;
import org.twinlux.core.MachineException;
import org.twinlux.core.external.CommandTemplate;
import org.twinlux.core.external.Workshop;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Cost;

/** Writes each frame to files, runs an outside command on them and reads its picture. */
final class ExternalDenoiser implements Denoiser<NoisyFrame> {
    private static final int FORMAT = 1;
    private static final List<String> INPUTS = List.of("input", "color.pfm", "albedo.pfm", "normal.pfm");
    private static final List<String> OTHERS = List.of("output", "output.pfm", "state", "cut", "exposure");

    private final DenoiserSetup setup;
    private final CommandTemplate template;
    private final Workshop workshop = new Workshop();

    /** The command's own file, which lasts from frame to frame. */
    private final Path memory = workshop.file("state");

    private Image color;
    private boolean started;

    ExternalDenoiser(DenoiserSetup setup, CommandTemplate template) {
        this.setup = setup;
        this.template = template;
        color = Image.black(setup.width(), setup.height(), 3);
    }

    static CommandTemplate template(String command) {
        require(!command.isEmpty(), "denoiser=external needs denoiser-command, such as 'mine {input} {output}'");
        CommandTemplate template = CommandTemplate.parse(
                command, Stream.concat(INPUTS.stream(), OTHERS.stream()).toList());
        require(
                template.uses("input") || template.uses("color.pfm"),
                "denoiser-command needs {input} or {color.pfm}: the frame that it must read");
        require(
                template.uses("output") != template.uses("output.pfm"),
                "denoiser-command needs either {output} or {output.pfm}: the file that it must write");
        return template;
    }

    @Override
    public Cost denoise(NoisyFrame frame, boolean cut, double exposure) {
        boolean anew = cut || !started;
        if (anew || !Files.exists(memory)) {
            remember(new byte[0]);
        }
        Path output = workshop.file(template.uses("output") ? "output.exr" : "output.pfm");
        Map<String, String> values = new HashMap<>(Map.of(
                "output", output.toString(),
                "output.pfm", output.toString(),
                "state", memory.toString(),
                "cut", anew ? "1" : "0",
                "exposure", Double.toString(exposure)));
        for (String name : INPUTS) {
            if (template.uses(name)) {
                Path file = workshop.file(name.endsWith(".pfm") ? name : name + ".exr");
                ImageFiles.write(file, input(name, frame));
                values.put(name, file.toString());
            }
        }
        double seconds = workshop.run(template.fill(values), output).seconds();
        color = checked(ImageFiles.read(output).color());
        started = true;
        return Cost.ofSeconds("denoise-command", seconds);
    }

    private Layers input(String name, NoisyFrame frame) {
        return switch (name) {
            case "input" -> new Layers(frame.composed(setup.signals()), frame.layers());
            case "color.pfm" -> Layers.of(frame.composed(setup.signals()));
            case "normal.pfm" -> Layers.of(frame.image(FramePlane.NORMAL));
            default -> Layers.of(wholeAlbedo(frame));
        };
    }

    private static Image wholeAlbedo(NoisyFrame frame) {
        Image albedo = frame.image(FramePlane.ALBEDO);
        float[] specular = frame.image(FramePlane.SPECULAR_ALBEDO).values();
        for (int i = 0; i < specular.length; i++) {
            albedo.values()[i] = Math.min(albedo.values()[i] + specular[i], 1);
        }
        return albedo;
    }

    private Image checked(Image image) {
        require(
                image.width() == setup.width() && image.height() == setup.height() && image.channels() == 3,
                "the denoiser's command must write %dx%d pixels of 3 channels, not %dx%d of %d",
                setup.width(),
                setup.height(),
                image.width(),
                image.height(),
                image.channels());
        for (int pixel = 0; pixel < image.pixels(); pixel++) {
            if (!image.color(pixel).isFinite()) {
                throw new InputException("the denoiser's command wrote a NaN or an infinity at pixel "
                        + pixel % image.width() + "," + pixel / image.width());
            }
        }
        return image;
    }

    @Override
    public Layers layers() {
        return Layers.of(color);
    }

    @Override
    public byte[] save() {
        byte[] remembered;
        try {
            remembered = Files.exists(memory) ? Files.readAllBytes(memory) : new byte[0];
        } catch (IOException e) {
            throw new MachineException("cannot read " + memory + ": " + e.getMessage(), e);
        }
        ByteBuffer state = ByteBuffer.allocate(Float.BYTES * (2 + color.values().length) + remembered.length);
        state.putInt(FORMAT).putInt(started ? 1 : 0).asFloatBuffer().put(color.values());
        return state.put(state.capacity() - remembered.length, remembered).array();
    }

    @Override
    public void restore(byte[] bytes) {
        ByteBuffer state = ByteBuffer.wrap(bytes);
        int end = Float.BYTES * (2 + color.values().length);
        require(bytes.length >= end && state.getInt() == FORMAT, "the saved state is not this denoiser's");
        started = state.getInt() != 0;
        color = Image.black(setup.width(), setup.height(), 3);
        state.asFloatBuffer().get(color.values());
        remember(Arrays.copyOfRange(bytes, end, bytes.length));
    }

    private void remember(byte[] bytes) {
        AtomicFiles.write(memory, out -> out.write(bytes));
    }

    @Override
    public void close() {
        workshop.close();
    }
}
