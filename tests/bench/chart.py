"""The chart in docs/performance.md."""

import json

OURS, THEIRS, INK = "#17714b", "#a9b0b8", "#20262c"
LABELS = {
    "upcard": "Upcard",
    "colyseus": "Colyseus",
    "colyseus_saving": "Colyseus, saving",
    "boardgame_io": "boardgame.io",
}
PANELS = {
    "Server CPU per move, µs": ("cpu", "server_us_per_move"),
    "p99 latency, ms (Redis on everysec)": ("latency", "p99_ms"),
    "Memory kept per socket, kB": ("memory", "kb_per_socket"),
    "Bytes sent per move": ("cpu", "bytes_per_move"),
}
STYLE = {
    "font.size": 10,
    "text.color": INK,
    "axes.titlesize": 10,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "svg.fonttype": "none",
    # The same results give the same file.
    "svg.hashsalt": "upcard",
}


def draw(results, path):
    import matplotlib
    from matplotlib.figure import Figure

    comparison = json.loads((results / "comparison.json").read_text())
    with matplotlib.rc_context(STYLE):
        figure = Figure(figsize=(9, 4), layout="constrained")
        for axes, (title, place) in zip(figure.subplots(2, 2).flat, PANELS.items(), strict=True):
            axes.set_title(title)
            _bars(axes, comparison, *place)
        figure.supxlabel("Less is better. Bars are medians; lines span all runs.", size=9)
        figure.savefig(path, metadata={"Date": None})


def _bars(axes, comparison, part, name):
    for server in filter(comparison.__contains__, LABELS):
        median, least, most = (
            figures[server][part][name]
            for figures in (comparison, comparison["least"], comparison["most"])
        )
        label, colour = LABELS[server], OURS if server.startswith("upcard") else THEIRS
        axes.barh(label, median, height=0.62, color=colour)
        axes.hlines(label, least, most, color=INK, linewidth=1)
        axes.annotate(f"{median:,}", (most, label), (5, 0), textcoords="offset points", va="center")
    axes.invert_yaxis()
    axes.margins(x=0.17)
    axes.set_xticks([])
    axes.tick_params(length=0)
    axes.spines["bottom"].set_visible(False)
