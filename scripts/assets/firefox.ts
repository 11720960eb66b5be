import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import type { Browser } from 'wxt/browser';
import { firefoxId } from '../../cli/system/extension-ids';
import { projectDir } from '../../cli/system/folders';
import { bundledModels } from '../../lib/core/model-catalogue';

type Manifest = Browser.runtime.ManifestV3;

export const firefoxBuildDir: string = join(projectDir, '.output', 'firefox-mv3');

/** The first with document ids, by which released text reaches only the document that was judged. */
export const oldestFirefox = 153;

function firefoxManifest(chromium: Manifest): object {
  const {
    key,
    minimum_chrome_version,
    cross_origin_embedder_policy,
    cross_origin_opener_policy,
    background,
    side_panel,
    ...shared
  } = chromium;
  return {
    ...shared,
    browser_specific_settings: {
      gecko: {
        id: firefoxId,
        strict_min_version: `${oldestFirefox}.0`,
        data_collection_permissions: { required: ['none'] },
      },
    },
    permissions: shared.permissions?.filter((name) => name !== 'offscreen' && name !== 'sidePanel'),
    background: { scripts: [background?.service_worker] },
    action: { ...shared.action, default_area: 'navbar' },
    sidebar_action: {
      default_panel: side_panel?.default_path,
      default_title: shared.name,
      default_icon: shared.icons,
      open_at_install: false,
    },
    content_security_policy: {
      // The background page holds the engine in a frame.
      extension_pages: shared.content_security_policy?.extension_pages?.replace(
        "frame-ancestors 'none'",
        "frame-ancestors 'self'",
      ),
    },
  };
}

/** What only WebGPU needs, and the script for a PDF viewer that Firefox lets no add-on into. */
function isUnused(path: string): boolean {
  const weights = bundledModels.flatMap(({ id, gpuWeights }) =>
    gpuWeights ? join('models', id, gpuWeights.path) : [],
  );
  return weights.includes(path) || path.includes('.asyncify.') || path === 'pdf-reader.js';
}

/** Makes the Firefox build of the Chromium one: the same scripts under another manifest. */
export async function deriveFirefoxBuild(from: string, to: string): Promise<void> {
  await rm(to, { recursive: true, force: true });
  await cp(from, to, { recursive: true, filter: (path) => !isUnused(relative(from, path)) });
  const manifest = JSON.parse(await readFile(join(from, 'manifest.json'), 'utf8'));
  await writeFile(join(to, 'manifest.json'), JSON.stringify(firefoxManifest(manifest), undefined, 2));
}
