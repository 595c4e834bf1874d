package org.twinlux.experiments.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.ServiceConfigurationError;
import java.util.function.Function;
import org.twinlux.core.CacheHome;
import org.twinlux.core.InputException;
import org.twinlux.core.Names;
import org.twinlux.core.method.Backend;
import org.twinlux.core.scene.Filter;
import org.twinlux.experiments.cluster.Slurm;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Frames;
import org.twinlux.experiments.render.Framing;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.Plugins;
import org.twinlux.experiments.render.Version;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code twinlux} command. */
@Command(
        name = "twinlux",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.VersionLine.class,
        sortOptions = false,
        usageHelpWidth = 100,
        description = "Renders with CPU and GPU twins of global-illumination methods, and compares them.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  twinlux run tour                     a first study; open results/tour/report.html",
            "  twinlux render room -o room.png",
            "  twinlux list methods",
            "%nExit status: 0 fine, 1 a check failed, 2 bad usage or input, 3 the machine lacks something,",
            "4 a check was inconclusive."
        })
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Locale.setDefault(Locale.ROOT);
        // Otherwise picocli looks these types up by reflection, once for each command.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.exit(start(Terminal.system(), arguments));
    }

    static int start(Terminal terminal, String... arguments) {
        Methods methods;
        try {
            Plugins.add(System.getenv());
            // The search opens every jar, and options without a command only ask for help or the version.
            boolean idle = Arrays.stream(arguments).allMatch(argument -> argument.startsWith("-"));
            methods = idle ? new Methods(List.of()) : Methods.installed();
        } catch (InputException | ServiceConfigurationError | LinkageError failure) {
            return ExitStatus.explain(failure, terminal);
        }
        return execute(methods, CacheHome.of(System.getenv()), terminal, arguments);
    }

    static int execute(Methods methods, Path cacheHome, Terminal terminal, String... arguments) {
        return execute(methods, cacheHome, Slurm.INSTALLED, terminal, arguments);
    }

    static int execute(Methods methods, Path cacheHome, Slurm slurm, Terminal terminal, String... arguments) {
        CommandLine line = new CommandLine(new Main());
        add(commands(methods, cacheHome, slurm, terminal), line, List.of(arguments));
        line.registerConverter(Backend.class, converter(name -> Names.parse(Backend.class, "backend", name)))
                .registerConverter(Filter.class, converter(Filter::named))
                .registerConverter(Frames.class, converter(Frames::parse))
                .registerConverter(Framing.Size.class, converter(Framing.Size::parse))
                .registerConverter(Budget.Time.class, converter(Budget.Time::parse))
                .setExpandAtFiles(false)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setParameterExceptionHandler((problem, _) -> misuse(problem, terminal))
                .setExecutionExceptionHandler((failure, _, _) -> ExitStatus.explain(failure, terminal));
        // A study may add plug-ins, which are its own.
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        try {
            return line.execute(arguments);
        } catch (Error failure) {
            return ExitStatus.explain(failure, terminal);
        } finally {
            Thread.currentThread().setContextClassLoader(loader);
            terminal.out().flush();
        }
    }

    private static List<Object> commands(Methods methods, Path cacheHome, Slurm slurm, Terminal terminal) {
        return List.of(
                new RunCommand(methods, cacheHome, slurm, terminal),
                new RenderCommand(methods, terminal),
                new BakeCommand(methods, terminal),
                new ReplayCommand(methods, terminal),
                new VerifyCommand(methods, terminal),
                new GoldenCommand(methods, terminal),
                new ReportCommand(terminal),
                new FreezeCommand(terminal),
                new DenoiseCommand(terminal),
                new CompareCommand(terminal),
                new InfoCommand(terminal),
                new ListCommand(methods, terminal),
                new ClassPathCommand(terminal));
    }

    /**
     * Reading a command's options takes milliseconds, so only those that an argument names are read. The others are
     * listed, for the help and for suggestions, unless the first argument has chosen.
     */
    private static void add(List<Object> commands, CommandLine line, List<String> arguments) {
        boolean chosen = commands.stream()
                .anyMatch(command -> arguments.indexOf(about(command).name()) == 0);
        for (Object command : commands) {
            if (arguments.contains(about(command).name())) {
                line.addSubcommand(command instanceof GoldenCommand golden ? golden.withSubcommands() : command);
            } else if (!chosen) {
                CommandSpec entry = CommandSpec.create();
                entry.usageMessage().description(about(command).description());
                line.addSubcommand(about(command).name(), entry);
            }
        }
    }

    private static Command about(Object command) {
        return command.getClass().getAnnotation(Command.class);
    }

    private static int misuse(ParameterException problem, Terminal terminal) {
        terminal.note("twinlux: " + problem.getMessage());
        UnmatchedArgumentException.printSuggestions(problem, terminal.err());
        terminal.note("See '" + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitStatus.BAD_INPUT;
    }

    private static <T> ITypeConverter<T> converter(Function<String, T> parser) {
        return text -> {
            try {
                return parser.apply(text);
            } catch (InputException e) {
                throw (TypeConversionException) new TypeConversionException(e.getMessage()).initCause(e);
            }
        };
    }

    static final class VersionLine implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"twinlux " + Version.NUMBER};
        }
    }
}
