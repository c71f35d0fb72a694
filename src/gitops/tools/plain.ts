import { flatLayout } from '../publish/layout';
import type { Tool } from './tool';

/** For `kubectl apply -k`, or for a tool that we do not know. */
export const plain: Tool = {
  name: 'none',
  layOut: ({ objects }) => flatLayout(objects),
};
