import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";

// Idle connections go before any of the servers would close them under a request.
const agent = new Agent({ keepAlive: true, timeout: 2000 });

/**
 * @param {number} port
 * @param {string} path
 * @param {object} body
 * @param {string} [token]
 * @returns {Promise<any>}
 */
export function post(port, path, body, token) {
  const headers = {
    "Content-Type": "application/json",
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  return new Promise((resolve, reject) => {
    request({ host: "127.0.0.1", port, path, method: "POST", headers, agent }, (response) => {
      if (response.statusCode === 200) resolve(json(response));
      else reject(new Error(`POST ${path} gave ${response.statusCode}`));
    })
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}
