package org.twinlux.experiments.runner;

import java.util.HashMap;
import java.util.Map;
import org.twinlux.core.Names;
import org.twinlux.core.method.Method;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.results.Provenance;
import org.twinlux.experiments.study.Study.Variant;

/**
 * Says where a variant's runs take place, which is part of their keys. On a cluster that is known only once a task has
 * begun, so each task leaves a note.
 */
final class Hosts {
    private static final String NOTES = "hosts";

    /** No run has a key with it. */
    private static final Host UNKNOWN = new Host("", new Provenance.Machine("", "", 0));

    private final Workspace workspace;
    private final Keys keys;
    private final Map<Method<?>, Host> here = new HashMap<>();
    private final Map<String, Host> noted = new HashMap<>();

    record Host(String device, Provenance.Machine machine) {}

    Hosts(Workspace workspace, Keys keys) {
        this.workspace = workspace;
        this.keys = keys;
    }

    Host of(Variant variant, Task.Kind stage) {
        return workspace.onCluster() ? noted(note(variant, stage)) : here(variant);
    }

    /** From now on the variant's runs are those of this machine. */
    void claim(Variant variant, Task.Kind stage) {
        String note = note(variant, stage);
        if (!here(variant).equals(noted(note))) {
            workspace.folder().keep(NOTES, note, here(variant));
            noted.put(note, here(variant));
        }
    }

    private Host here(Variant variant) {
        return here.computeIfAbsent(
                variant.renderer().method(), method -> new Host(Renderer.device(method), Provenance.Machine.current()));
    }

    private Host noted(String note) {
        return noted.computeIfAbsent(
                note, _ -> workspace.folder().recall(NOTES, note, Host.class).orElse(UNKNOWN));
    }

    private String note(Variant variant, Task.Kind stage) {
        return keys.work(variant) + "-" + Names.of(stage);
    }
}
