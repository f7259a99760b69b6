export { presenter } from '@crosscade/core/client/tangram';
