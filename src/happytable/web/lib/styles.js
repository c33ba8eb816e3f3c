// Style sheets that load only when they are needed.

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @param {string} href */
export function loadStyle(href) {
  const loading =
    styles.get(href) ??
    new Promise((onload, reject) => {
      const onerror = () => {
        styles.delete(href);
        reject(new Error(`cannot load ${href}`));
      };
      document.head.append(
        Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
      );
    });
  styles.set(href, loading);
  return loading;
}
