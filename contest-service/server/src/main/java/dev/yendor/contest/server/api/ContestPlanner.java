package dev.yendor.contest.server.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contest.lineup.Lineup;
import dev.yendor.contest.lineup.Secret;
import dev.yendor.contest.lineup.Suite;
import dev.yendor.contest.server.games.GameCatalog;
import dev.yendor.contest.server.games.GameServices;
import dev.yendor.contest.server.store.Contest;
import dev.yendor.contest.server.store.ContestStatus;
import dev.yendor.contracts.contest.GameHosting;
import dev.yendor.contracts.game.GameGenerator;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.service.Service;
import dev.yendor.runtime.Ids;
import dev.yendor.runtime.Json;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;

/** Turns a request into a contest that can be played. The work does not grow with the number of games. */
@Singleton
final class ContestPlanner {

    private static final Instant LATEST_DEADLINE = Instant.parse("9999-12-31T00:00:00Z");

    private final SecureRandom random = new SecureRandom();
    private final GameCatalog catalog;
    private final GameServices services;
    private final ContestLimits limits;

    ContestPlanner(GameCatalog catalog, GameServices services, ContestLimits limits) {
        this.catalog = catalog;
        this.services = services;
        this.limits = limits;
    }

    Contest plan(String owner, NewContest request) {
        String name = Names.checked(request.name());
        Instant deadline = request.deadline() == null ? null : deadline(request.deadline());
        List<ContestSet> sets = requireNonNullElse(request.games(), List.of());
        if ((request.suite() == null) == sets.isEmpty()) {
            throw new BadInputException(Fault.in("suite", "suite-or-games", "Give exactly one of suite and games."));
        }
        Suite suite = request.suite() == null ? null : suite(request.suite());
        Lineup lineup = suite != null
                ? suite.lineup()
                : new Lineup(sets.stream().map(ContestSet::toSet).toList());
        if (lineup.size() > limits.games()) {
            throw limits.tooManyGames();
        }
        String id = Ids.next();
        byte[] secret = new byte[Secret.BYTES];
        random.nextBytes(secret);
        return new Contest(
                id,
                owner,
                name,
                suite == null ? null : suite.name(),
                suite == null ? tried(lineup, owner) : lineup,
                new Secret(HexFormat.of().formatHex(secret)),
                ContestStatus.OPEN,
                deadline,
                0,
                null,
                null,
                null,
                Contest.FORMAT);
    }

    private Lineup tried(Lineup lineup, String owner) {
        List<GameSet> sets = new ArrayList<>();
        for (GameSet set : lineup.sets()) {
            sets.add(BadInputException.under("games[" + sets.size() + "]", () -> tried(set, owner)));
        }
        return new Lineup(sets);
    }

    /** Deals one game, so that bad options are refused now, and pins the generator that dealt it against upgrades. */
    private GameSet tried(GameSet set, String owner) {
        Service service = catalog.serviceOf(set.game());
        ObjectNode options = Json.read(set.options(), ObjectNode.class);
        for (String fixed : List.of("seed", "maxTurns")) {
            if (options.has(fixed)) {
                throw new BadInputException(
                        Fault.in("options." + fixed, "unknown-option", "In a contest, this is not an option."));
            }
        }
        GameHosting.Checked trial = BadInputException.under(
                "options", () -> services.call(service, api -> api.check(owner, GameServices.order(set))));
        options.put(GameGenerator.VERSION, trial.generatorVersion());
        return new ContestSet(set.game(), options, set.count(), trial.turnLimit()).toSet();
    }

    private static Suite suite(String name) {
        return Suite.named(name.strip())
                .orElseThrow(() -> new BadInputException(Fault.in(
                        "suite",
                        "unknown-suite",
                        "The suites are " + Suite.ALL.stream().map(Suite::name).collect(Collectors.joining(", "))
                                + ".")));
    }

    private static Instant deadline(String text) {
        Instant deadline;
        try {
            deadline = OffsetDateTime.parse(text.strip().replaceFirst(" ", "T"))
                    .toInstant()
                    .truncatedTo(ChronoUnit.MILLIS);
        } catch (DateTimeParseException e) {
            throw new BadInputException(Fault.in(
                    "deadline",
                    "bad-deadline",
                    "Give a date and time with its zone, such as 2030-05-01T18:00Z or 2030-05-01T20:00+02:00."));
        }
        if (!deadline.isAfter(Instant.now()) || deadline.isAfter(LATEST_DEADLINE)) {
            throw new BadInputException(Fault.in(
                    "deadline", "out-of-range", "The deadline must be in the future, and before the year 10000."));
        }
        return deadline;
    }
}
