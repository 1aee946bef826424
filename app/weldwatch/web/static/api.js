export const API = "api/v1/";

export async function call(path, { method = "GET", body, signal } = {}) {
  const headers = body === undefined ? {} : { "Content-Type": "application/json" };
  const response = await fetch(API + path, { method, headers, signal, body: JSON.stringify(body) });
  if (!response.ok) {
    const error = new Error((await response.json().catch(() => ({}))).detail ?? response.statusText);
    throw Object.assign(error, { status: response.status });
  }
  return response.status === 204 ? null : response.json();
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
