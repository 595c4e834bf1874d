package org.twinlux.gpu.splat;

import java.util.List;
import java.util.stream.DoubleStream;
import org.twinlux.core.splat.SplatFrame;
import org.twinlux.core.splat.SplatParameters;
import org.twinlux.core.splat.SplatPlan;
import org.twinlux.gpu.path.PathProgram;
import org.twinlux.gpu.scene.GpuScene;
import org.twinlux.gpu.scene.Layouts;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Words;

/** Writes the block of {@code splat/arguments.glsl}. */
final class SplatArguments {
    private SplatArguments() {}

    static Words of(SplatFrame frame, GpuScene scene, Buffer motions, SplatMemory memory) {
        SplatPlan plan = frame.plan();
        Words words = PathProgram.arguments(scene, frame.view(), plan.cameraPaths());
        Layouts.add(words, frame.oldView());
        memory.addTo(words.add(motions));
        words.add(frame.seed().key()).add(frame.index());
        words.add(frame.photonStream()).add(frame.texelStream()).add(frame.pickOffset());
        words.add(frame.motion().placements()).add(plan.photons()).add(plan.bounces());
        words.add(plan.mappedLights().size()).add(plan.rsmLevels());
        words.add(plan.parameters().tile()).add(plan.tilesX());
        words.add(plan.cellShift()).add(plan.cellsX()).add(plan.cellsY());
        words.add(plan.filtered().ordinal());
        SplatPlan.Lengths lengths = plan.lengths();
        words.add(lengths.maxLength()).add(lengths.minRadius()).add(lengths.maxRadius());
        words.add(lengths.radius()).add(lengths.horizon());
        addSwitches(words, plan.parameters());
        return words;
    }

    private static void addSwitches(Words words, SplatParameters p) {
        DoubleStream.of(
                        p.kernelScale(),
                        p.maxStretch(),
                        p.thickness(),
                        p.history(),
                        p.directHistory(),
                        p.sigmaDepth(),
                        p.sigmaNormal(),
                        p.gamma(),
                        p.power())
                .forEachOrdered(value -> words.add((float) value));
        boolean alternate = p.blockDepth() == SplatParameters.BlockDepth.ALTERNATE;
        List.of(
                        p.warping(),
                        p.roulette(),
                        p.culling(),
                        p.lengthScaling(),
                        p.densityScaling(),
                        p.stretchScaling(),
                        alternate,
                        p.shadingNormals(),
                        p.average())
                .forEach(on -> words.add(on ? 1 : 0));
    }
}
