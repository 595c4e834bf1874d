package org.twinlux.gpu.realtime;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;
import java.util.stream.DoubleStream;
import org.twinlux.core.realtime.RateParameters;
import org.twinlux.core.realtime.RealtimeFrame;
import org.twinlux.core.realtime.RealtimeParameters;
import org.twinlux.core.realtime.RealtimePlan;
import org.twinlux.core.realtime.RestirParameters;
import org.twinlux.core.realtime.Tally;
import org.twinlux.core.realtime.TierParameters;
import org.twinlux.gpu.path.PathProgram;
import org.twinlux.gpu.svgf.GpuFrame;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Submissions;
import org.twinlux.gpu.vulkan.Words;

/** The switches, as {@code realtime/arguments.glsl} takes them. What costs time when it is off is a define. */
final class RealtimeArguments {
    private RealtimeArguments() {}

    static Defines defines(Device device, RealtimePlan plan) {
        RealtimeParameters p = plan.parameters();
        Defines defines = new Defines()
                .constants("", Submissions.class)
                .constants("", RestirParameters.class)
                .set("COPIES", GpuPasses.COPIES)
                .ordinals("TALLY_", Tally.class)
                .ordinals("RATE_", RateParameters.Rate.class)
                .ordinals("TIER_", TierParameters.Tier.class)
                .set("LOOPS_MAY_BE_CUT", device.isSoftware())
                .set("DESCRIBES", plan.allLayers())
                .set("REDUCED", p.rates().reduced())
                .set("HYBRID", p.tiers().hybrid())
                .set("ROUGHENS", p.blur().regularise() > 0)
                .set("BIASED_REUSE", p.restir().biased());
        if (p.blur().cones()) {
            defines.set("MIPS", true);
        }
        GpuFrame.define(defines);
        PathProgram.define(defines, p.path(), false);
        return defines;
    }

    /** Adds the arguments from {@code seed} on. */
    @CanIgnoreReturnValue
    static Words addSettings(Words words, RealtimeFrame frame) {
        RealtimeParameters p = frame.plan().parameters();
        RestirParameters restir = p.restir();
        TierParameters tiers = p.tiers();
        words.add(frame.seed().key())
                .add(frame.index())
                .add(frame.shot().motion().placements())
                .add(p.samples());
        words.add(restir.restirCandidates()).add(restir.restirHistory());
        words.add(restir.restirRounds()).add(restir.restirNeighbours());
        words.add(p.rates().rate().ordinal()).add(tiers.screenSteps()).add(tiers.fieldSide());
        words.add(p.occlusion().aoRays()).add(frame.fieldCorner()).add(frame.voxel());
        DoubleStream.of(
                        restir.restirRadius(),
                        p.rates().sharpRoughness(),
                        tiers.confidence(),
                        tiers.screenThickness(),
                        tiers.rayRange(),
                        p.blur().regularise(),
                        p.blur().maxLuminance(),
                        p.occlusion().aoRange(),
                        p.occlusion().aoBias())
                .forEachOrdered(value -> words.add((float) value));
        List.of(
                        frame.cut(),
                        frame.shot().cameraMoves(),
                        frame.keepsReservoirs(),
                        p.rates().guidedUpsampling(),
                        tiers.screenTier(),
                        tiers.fieldTier(),
                        tiers.bvhTier())
                .forEach(on -> words.add(on ? 1 : 0));
        return words;
    }
}
