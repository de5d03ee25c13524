from prometheus_client.parser import text_string_to_metric_families


def metric(server, name, **labels):
    """One sample of /metrics, or 0 if there is none."""
    families = text_string_to_metric_families(server.http.get("/metrics").text)
    samples = (sample for family in families for sample in family.samples)
    return next((s.value for s in samples if (s.name, s.labels) == (name, labels)), 0)
