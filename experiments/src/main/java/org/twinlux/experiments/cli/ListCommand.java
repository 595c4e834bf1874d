package org.twinlux.experiments.cli;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.MachineException;
import org.twinlux.core.Names;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Parameters;
import org.twinlux.experiments.metric.Metrics;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.study.Studies;
import org.twinlux.experiments.text.Table;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "list",
        description = "Lists what can be chosen by name.",
        footer = {"  twinlux list", "  twinlux list devices"})
final class ListCommand implements Runnable {
    private enum Topic {
        SCENES,
        METHODS,
        STUDIES,
        METRICS,
        DEVICES
    }

    private final Methods methods;
    private final Terminal terminal;

    @CommandLine.Parameters(
            arity = "0..1",
            paramLabel = "WHAT",
            description = "scenes, methods, studies, metrics or devices (default: all).")
    private @Nullable String topic;

    ListCommand(Methods methods, Terminal terminal) {
        this.methods = methods;
        this.terminal = terminal;
    }

    @Override
    public void run() {
        if (topic != null) {
            terminal.out().print(list(Names.parse(Topic.class, "list", topic)));
            return;
        }
        // Starting Vulkan takes as long as all the rest.
        try (ExecutorService aside = Executors.newSingleThreadExecutor()) {
            CompletableFuture<String> devices = CompletableFuture.supplyAsync(() -> list(Topic.DEVICES), aside);
            for (Topic each : Topic.values()) {
                String lines = each == Topic.DEVICES ? devices.join() : list(each);
                terminal.out().println(Names.of(each) + ":\n" + lines.indent(2));
            }
        }
    }

    private String list(Topic topic) {
        Table table = new Table();
        switch (topic) {
            case SCENES -> Scenes.builtIn().forEach(table::row);
            case METHODS -> {
                return methods.names().stream().map(this::describe).collect(Collectors.joining("\n"));
            }
            case STUDIES -> Studies.SHIPPED.forEach(name -> table.row(name, Studies.description(name)));
            case METRICS -> Metrics.all().forEach(metric -> table.row(metric.name(), metric.formula()));
            case DEVICES -> {
                for (Backend backend : Backend.values()) {
                    devices(backend).forEach(device -> table.row(Names.of(backend), device));
                }
            }
        }
        return table.toString();
    }

    private String describe(String name) {
        List<Method<?>> twins = methods.twins(name);
        Table table = new Table();
        table.row("parameter", "default", "values", "meaning");
        for (Parameters.Field field : Parameters.fields(twins.getFirst().parameters())) {
            String initial = field.name().equals(Parameters.MAX_DEPTH)
                    ? "the scene's"
                    : field.about().value();
            table.row(field.name(), initial, field.range(), field.about().help());
        }
        String backends = twins.stream().map(twin -> Names.of(twin.backend())).collect(Collectors.joining(", "));
        return name + " (" + backends + "): " + twins.getFirst().summary() + "\n"
                + table.toString().indent(2);
    }

    private List<String> devices(Backend backend) {
        try {
            List<String> devices = methods.all().stream()
                    .filter(method -> method.backend() == backend)
                    .flatMap(method -> method.devices().stream())
                    .distinct()
                    .toList();
            return devices.isEmpty() ? List.of("none") : devices;
        } catch (MachineException e) {
            return List.of("none: " + e.getMessage());
        }
    }
}
