"""Stands between a page and its server, to read, forge or lose frames."""

import json


def through(relay):
    """What the server says reaches the page as `relay(frame)`, a list of frames."""

    def connect(socket):
        def pass_on(text):
            for frame in relay(json.loads(text)):
                socket.send(json.dumps(frame))

        socket.connect_to_server().on_message(pass_on)

    return lambda page: page.route_web_socket("**/ws/*", connect)
